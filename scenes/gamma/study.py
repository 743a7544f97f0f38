"""Key formulas and questions."""

from inputs import Inputs

from lecturekit.course.measurements import figure
from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from mathcore import gamma

FORMULAS = [
    Formula(
        name="The gamma density",
        math=Math(
            "p(x) = beta^alpha / Gamma(alpha) x^(alpha - 1) e^(-beta x)",
            reads="beta to the alpha over gamma of alpha, times x to the alpha minus 1, "
            "times e to the minus beta x",
        ),
        meaning=["For x above 0, with shape ", Math("alpha"), " and rate ", Math("beta"), "."],
    ),
    Formula(
        name="Moment matching",
        math=Math(
            "alpha / beta = overline(x), quad psi(alpha) - log beta = overline(log x)",
            reads="alpha over beta equals the average of x, "
            "and digamma of alpha minus log beta equals the average of log x",
        ),
        meaning="At the maximum, the model's averages of x and of log x are the data's.",
    ),
    Formula(
        name="The equation for the shape",
        math=Math(
            "log alpha - psi(alpha) = s = log overline(x) - overline(log x)",
            reads="log alpha minus digamma of alpha equals s, "
            "the log of the average minus the average log",
        ),
        meaning="It has exactly one root, if every value is above 0 and they are not all equal.",
    ),
    Formula(
        name="Newton's step",
        math=Math(
            "alpha <- alpha - (log alpha - psi(alpha) - s) / (1 slash alpha - psi'(alpha))",
            reads="from alpha, subtract the difference of the two gaps over its slope",
        ),
        meaning=["A close start is ", Math("(3 - s + sqrt((s - 3)^2 + 24 s)) / (12 s)"), "."],
    ),
    Formula(
        name="The factorisation",
        math=Math(
            "p(x | theta) = g(T(x), theta) h(x)",
            reads="p of x given theta equals g of T and theta, times h of x",
        ),
        meaning="T is sufficient exactly when the likelihood splits like this (Fisher and Neyman).",
    ),
]

SUFFICIENCY: list[Question] = [
    Check(
        question="What does it mean that a statistic T is sufficient?",
        right="Within the model, the data's distribution given T is free of the parameters",
        wrong=["The data can be rebuilt from T", "T shows whether the model is right"],
        answer="Given T, the rest is noise that no parameter affects, provided the model holds.",
    ),
    Check(
        question="Together with n, which statistics are sufficient for a Gaussian?",
        right="The sum of x and the sum of its squares",
        wrong=["The sum of x and the sum of its logs", "The median and the range"],
        answer="Each exponential family keeps a fixed number of sums, however large n is: the "
        "heads for a coin, x and its square for a Gaussian, x and its log for a gamma. "
        "The same form gives these families their conjugate priors.",
    ),
    Recall(
        question="For discrete data, why is the factorisation the same as sufficiency?",
        answer="The chance of the data given T is g h over the sum of g h for all data with that "
        "T, so g cancels, and the parameters with it. Conversely, take g to be the chance of T, "
        "and h the chance of the data given T.",
    ),
]


def study(inputs: Inputs) -> Study:
    sample = inputs.sample
    mean = sample.data.number(sample.mean, 1)
    mean_log = sample.log_text(sample.match.data.mean_log)
    shape, rate = 2, 0.5
    questions: list[Question] = [
        Predict(
            question=f"You may keep two numbers from {sample.data.description}. "
            "Which two let you find the most likely gamma?",
            answer=f"The average, {mean}, and the average log, {mean_log}. They give a shape of "
            f"{figure(sample.fit.shape)} and a rate of {figure(sample.fit.rate)}. "
            f"{sample.data.rescaling}".strip(),
        ),
        Check(
            question="You choose the gamma that has the data's mean and variance. What is it?",
            right="The method of moments, which is another estimator",
            wrong=["The maximum likelihood fit", "The maximum likelihood fit, once n is over 30"],
            answer=f"Here its shape is {figure(sample.moments.shape, 4)}, "
            f"against {figure(sample.fit.shape, 4)} by maximum likelihood.",
        ),
        Check(
            question=f"A gamma has shape {shape} and rate {rate}. What is its mean?",
            right=f"{gamma.mean(shape, rate):g}",
            wrong=[f"{gamma.mean(shape, 1 / rate):g}", f"{gamma.variance(shape, rate):g}"],
            answer=f"Shape over rate. Its average log is {figure(gamma.mean_log(shape, rate))}.",
        ),
        Recall(
            question="Why is the log of the average never below the average log?",
            answer="The log is concave, so Jensen's inequality applies. The two are equal only "
            "for constant data, and then no gamma is best: the shape grows without limit.",
        ),
        Recall(
            question="Why can a gamma not be fitted to data that hold zeros?",
            answer="The log of 0 is not finite. Model the share of zeros separately, "
            "and fit the gamma to the rest.",
        ),
        *SUFFICIENCY,
    ]
    if sample.is_rain:
        questions.append(
            Recall(
                question="How does the standardised precipitation index use a gamma?",
                answer=[
                    "Totals over a window are fitted for each calendar month. With a share q of "
                    "zeros and the gamma's distribution function G, the index is the normal score ",
                    Math("Phi^(-1) (q + (1 - q) G(x))"),
                    ". It needs decades of records.",
                ],
            )
        )
    return Study(formulas=FORMULAS, questions=questions)
