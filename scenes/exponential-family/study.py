import numpy as np
from inputs import Inputs
from orings import LAUNCH_F, Flights

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number, counted
from mathcore.natural import BERNOULLI

ETA = Math("eta", reads="eta")
FORMULAS = [
    Formula(
        name="The exponential family",
        math=Math(
            "p(x) = h(x) exp(eta dot T(x) - A(eta))",
            reads="p of x is h of x times the exponential of eta dot T of x, minus A of eta",
        ),
        meaning="Tilt a base measure, then divide by the total. Which values are possible "
        "does not depend on the parameter.",
    ),
    Formula(
        name="The log-partition function",
        math=Math(
            "A(eta) = log integral h(x) e^(eta dot T(x)) dif x",
            reads="A of eta is the log of the integral of h times e to the eta dot T",
        ),
        meaning="The log of the tilted weights' total. For counts, the integral is a sum.",
    ),
    Formula(
        name="Slope and bend",
        math=Math(
            'nabla A = EE[T], quad nabla^2 A = op("Cov")[T]',
            reads="the gradient of A is the mean of T, and its Hessian is the covariance of T",
        ),
        meaning=["The derivatives are in ", ETA, ", at a point inside its range."],
    ),
    Formula(
        name="Moment matching",
        math=Math(
            "EE[T] = 1/n sum_(i=1)^n T(x_i)", reads="the mean of T equals the data's average of T"
        ),
        meaning="Holds at the best fit, if the average lies strictly inside the means that the "
        "family can reach. The fit is unique if no statistic is redundant.",
    ),
    Formula(
        name="A generalised linear model's gradient",
        math=Math(
            "sum_i (A'(bold(w) dot bold(x)_i) - y_i) bold(x)_i",
            reads="the sum over i of A prime of w dot x i, minus y i, times x i",
        ),
        meaning=["Prediction minus target, times the input, when ", ETA, " itself is linear."],
    ),
]

ABOUT_THE_TEMPLATE: list[Question] = [
    Recall(
        question="Name the template's four slots.",
        answer="The base measure h, the natural parameter eta, the sufficient statistic T, "
        "and the log-partition function A.",
    ),
    Check(
        question=["An exponential has ", Math("A = -log(-eta)"), ". What is its variance?"],
        right=Math("1 / lambda^2"),
        wrong=[Math("1 / lambda"), Math("lambda"), Math("lambda^2")],
        answer=["Differentiate twice, then put ", Math("eta = -lambda"), ". Once gives the mean."],
    ),
    Recall(
        question="What are the sufficient statistics of the Gaussian, and of the gamma?",
        answer=[Math("(x, x^2)"), " and ", Math("(log x, x)"), "."],
    ),
    Recall(
        question="Write the Gaussian's log-partition function in its natural parameters.",
        answer=[
            Math("A = -eta_1^2 / (4 eta_2) - 1/2 log(-2 eta_2)"),
            ", where ",
            Math("eta = (mu / sigma^2, -1 / (2 sigma^2))"),
            ".",
        ],
    ),
    Recall(
        question="Which gamma is an exponential distribution?",
        answer=["The one of shape 1, where the dial on ", Math("log x"), " is at zero."],
    ),
    Recall(
        question="Fit a Poisson by moment matching.",
        answer=[
            "Set the slope of A to the average count: ",
            Math("lambda = e^eta = overline(x)"),
            ". A finite ",
            ETA,
            " needs at least one count above zero.",
        ],
    ),
    Check(
        question="Which of these is an exponential family?",
        right="Gammas of unknown shape and rate",
        wrong=[
            "Uniforms from 0 to an unknown edge",
            "Cauchy or Student-t distributions of unknown centre",
            "Mixtures of two unknown Gaussians",
        ],
        answer="The uniform's possible values move with its parameter. In the other two, the log "
        "density does not split into a fixed list of statistics, each times a parameter.",
    ),
    Check(
        question=[
            "A Poisson has ",
            Math("A = lambda"),
            ", whose slope in ",
            Math("lambda"),
            " is 1. Why is its mean not 1?",
        ],
        right="The slope must be taken in the natural parameter",
        wrong=["The rule holds only for densities", "The base measure was left out"],
        answer=["In ", ETA, " it is ", Math("A = e^eta"), ", with slope ", Math("lambda"), "."],
    ),
    Recall(
        question="Why is the slope of A the mean, and its bend the variance?",
        answer=[
            "Differentiating the total brings down ",
            Math("T"),
            ", and dividing by the total turns weights into probabilities. Differentiate again: "
            "each probability changes at the rate ",
            Math("p(x) (T - A')"),
            ".",
        ],
    ),
    Recall(
        question="Why is every flat point of the log-likelihood a global maximum?",
        answer=["In ", ETA, " it is a linear function minus ", Math("n A"), ", and A is convex."],
    ),
    Check(
        question="When does moment matching fail to give a finite natural parameter?",
        right="When the average is at the edge of what the family can reach",
        wrong=["Whenever there are two statistics", "Whenever the model is wrong"],
        answer="All tails, or all zero counts, ask for a slope of zero, which A only approaches.",
    ),
    Check(
        question=[
            "You let ",
            Math("eta = bold(w) dot bold(x)"),
            " in a Poisson. What is the mean?",
        ],
        right=Math("e^(bold(w) dot bold(x))"),
        wrong=[Math("bold(w) dot bold(x)"), Math("log(bold(w) dot bold(x))")],
        answer="It is the slope of A. This is Poisson regression; a coin gives logistic "
        "regression, "
        "and a Gaussian of fixed variance gives linear regression. Each loss is convex.",
    ),
    Recall(
        question=[
            "For several classes, ",
            Math("A = log sum_j e^(eta_j)"),
            ". What is its gradient?",
        ],
        answer="The softmax: the chance of each class, which is the mean of a one-hot vector.",
    ),
]


def study(inputs: Inputs) -> Study:
    heads, flips = inputs.heads, inputs.flips
    data = np.repeat([1.0, 0.0], [heads, flips - heads])
    best, flights = float(BERNOULLI.fit(data)), Flights()
    bend = flips * float(BERNOULLI.variance(best))
    return Study(
        formulas=FORMULAS,
        questions=[
            Predict(
                question="Fit a coin, a Poisson, an exponential, a Gaussian and a gamma by maximum "
                "likelihood. In how many does the fitted mean equal the data's average?",
                answer="All five. Each has x among its statistics, "
                "and the fit matches their averages.",
            ),
            *ABOUT_THE_TEMPLATE,
            Recall(
                question=f"With {counted(heads, 'head')} in {flips} flips, what is the best "
                "log-odds, and how sharply does the log-likelihood bend there?",
                answer=[
                    "The slope of A meets the share of heads at ",
                    Math(f"eta = {Number(best, 3).math}"),
                    ". There ",
                    Math(f"ell'' = -n p (1 - p) = {Number(-bend, 2).math}"),
                    ".",
                ],
            ),
            Recall(
                question=f"Why distrust the exact chance of O-ring damage at {LAUNCH_F} °F?",
                answer=f"The coldest flight in the data was at {Number(flights.temperature.min())} "
                "°F. Below that, the straight line in log-odds is only an assumption.",
            ),
        ],
    )
