from inputs import Inputs
from story import FAR, FEW, TWO_WEIGHTS, Story

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number
from mathcore import bayesian_regression, regression

FORMULAS = [
    Formula(
        name="Likelihood and prior",
        math=Math(
            "y | w tilde.op cal(N)(X w, v I), quad w tilde.op cal(N)(m_0, C_0)",
            reads="y given w is Gaussian about X w with variance v, "
            "and w is Gaussian with mean m zero and covariance C zero",
        ),
        meaning=[
            "The noise variance is known. The video's prior has ",
            Math("m_0 = 0", reads="mean zero"),
            " and ",
            Math("C_0 = I slash tau", reads="covariance I over tau"),
            ".",
        ],
    ),
    Formula(
        name="Completing the square",
        math=Math(
            "w^top C^(-1) w - 2 m^top C^(-1) w = (w - m)^top C^(-1) (w - m) - m^top C^(-1) m",
            reads="a bowl plus a ramp equals the same bowl centred on m, minus a constant",
        ),
        meaning="The last term holds no w, so rescaling the posterior cancels it.",
    ),
    Formula(
        name="The posterior",
        math=Math(
            "C = (X^top X slash v + C_0^(-1))^(-1), quad m = C (X^top y slash v + C_0^(-1) m_0)",
            reads="C is the inverse of X transpose X over v plus the prior's precision; m is C "
            "times the sum of X transpose y over v and the prior's precision times its mean",
        ),
        meaning="A Gaussian with mean m and covariance C. The video derives it with v = 1.",
    ),
    Formula(
        name="The forecast",
        math=Math(
            'y_"new" tilde.op cal(N)(x^top m, thin x^top C x + v)',
            reads="a new y is Gaussian with mean x transpose m, "
            "and variance x transpose C x plus v",
        ),
        meaning="The line's own doubt plus the noise. For a line, x is the pair (1, input).",
    ),
    Formula(
        name="MAP as weight decay",
        math=Math(
            'm = op("argmin", limits: #true)_w norm(y - X w)^2 + tau v norm(w)^2',
            reads="m minimises the summed squared error plus tau v times the squared length of w",
        ),
        meaning="For a prior centred on 0 with precision τ, and the summed squared error.",
    ),
]


def study(inputs: Inputs) -> Study:
    story = Story(inputs)
    return Study(formulas=FORMULAS, questions=[*predictions(story), *checks(story), *CARDS])


def predictions(story: Story) -> list[Question]:
    return [
        Predict(
            question=f"Two measurements, at x = {story.x[1]} and {story.x[0]}, each have noise "
            f"of standard deviation {Number(story.noise)}. How big a miss should you expect "
            f"from a forecast at x = {FAR}?",
            answer=f"With our prior, about {Number(story.far_sd(FEW), 1)}: "
            f"{Number(story.far_sd(FEW) / story.noise, 1)} times the noise alone.",
        ),
    ]


def checks(story: Story) -> list[Question]:
    worked, at = TWO_WEIGHTS, 3
    variance = worked.posterior.predictive(regression.design(at))[1][0]
    doubt = worked.posterior.predictive(regression.design(at), noise_variance=0)[1][0]
    peak, plain = (
        ", ".join(str(Number(weight)) for weight in weights)
        for weights in (worked.posterior.mean, regression.least_squares(worked.design, worked.y))
    )
    summed, averaged = (
        bayesian_regression.weight_decay(
            precision=story.precision, noise_variance=story.variance, mean_over=count
        )
        for count in (1, story.points)
    )
    return [
        Check(
            question="With Gaussian noise and a Gaussian prior centred on 0, what does the full "
            "posterior give you that weight decay does not?",
            right="The covariance C, and so error bars",
            wrong=["A different best line", "Freedom from choosing a prior"],
            answer="The posterior's mean is exactly the weight-decay answer. Only C is new.",
        ),
        Check(
            question="Fit x = 0, 1, 2 to y = 1, 2, 2, with τ = v = 1. Least squares gives "
            f"(intercept, slope) = ({plain}). What is the posterior's mean?",
            right=f"({peak})",
            wrong=[f"({plain})", "(0, 0)"],
            answer="The prior shortens the weights as a whole, though one of them can grow.",
        ),
        Check(
            question=f"In that example the line's own variance at x = {at} is {Number(doubt)}. "
            "What is the variance of a new measurement there?",
            right=f"{Number(variance)}",
            wrong=[f"{Number(doubt)}", "1"],
            answer="Add the noise variance, v = 1. No amount of data removes that part.",
        ),
        Check(
            question=f"With τ = {Number(story.precision)}, v = {Number(story.variance)} and "
            f"{story.points} points, your code minimises the mean squared error. Which factor "
            "on the squared weights gives the MAP?",
            right=f"{Number(averaged)}",
            wrong=[f"{Number(summed)}", f"{Number(story.precision)}"],
            answer="It is τv beside the summed error, so τv/n beside the mean.",
        ),
    ]


CARDS = [
    Recall(
        question="Why is the posterior Gaussian?",
        answer="Multiplying the likelihood by the prior adds two exponents that are quadratic in "
        "w. Completing the square leaves one quadratic about m, and a constant that cancels.",
    ),
    Recall(
        question="Is the matrix in the prior N(m₀, C₀) a covariance or a precision?",
        answer="A covariance. Its inverse, the precision, is what appears in the exponent. "
        "A larger τ means a smaller covariance, and a stronger pull.",
    ),
    Recall(
        question="A maximum likelihood estimate survives a change of parameter. Does a MAP?",
        answer="Not in general. A density is rescaled when its axis is stretched unevenly, so "
        "its peak can move. A likelihood is only relabelled, so its peak stays put.",
    ),
]
