from inputs import Inputs

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.stage import Number, Percent
from mathcore import estimators

FORMULAS = [
    Formula(
        name="Bias",
        math=Math('"bias" = EE[hat(theta)] - theta', reads="bias is the mean estimate minus theta"),
        meaning="From the truth to the centre of the cloud. Unbiased means zero for every truth.",
    ),
    Formula(
        name="Mean squared error",
        math=Math(
            'EE[(hat(theta) - theta)^2] = "bias"^2 + "Var"(hat(theta))',
            reads="the mean squared error is the bias squared plus the variance",
        ),
        meaning="The split is exact. The square root of the variance is the standard error.",
    ),
    Formula(
        name="Why the sum of squares runs low",
        math=Math(
            "EE[D] = (n - 1) sigma^2, quad D = sum (x_i - overline(x))^2",
            reads="the mean of the sum of squares D is n minus 1 times sigma squared",
        ),
        meaning="The sample's average is fitted to the same points, so it makes the total least.",
    ),
    Formula(
        name="The error of any divisor",
        math=Math(
            '"MSE"(D / c) = (((n - 1) / c - 1)^2 + (2 (n - 1)) / c^2) sigma^4',
            reads="the mean squared error of D over c is its squared bias plus its variance",
        ),
        meaning=["For Gaussian data. It is least at ", Math("c = n + 1"), "."],
    ),
    Formula(
        name="One over an average",
        math=Math(
            "EE[1 / overline(x)] = n / (n - 1) lambda",
            reads="the mean of one over x bar is n over n minus 1 times lambda",
        ),
        meaning=["For two or more exponential gaps of rate ", Math("lambda"), "."],
    ),
]


def _darts() -> list[Question]:
    example = estimators.Errors(truth=0, bias=3, variance=4)
    return [
        Predict(
            question="Can an estimator that is wrong on average beat one that is right on average?",
            answer="Yes. Mean squared error charges for scatter as well as for bias, so a steady "
            "thrower with a small bias can beat a wild one with none.",
        ),
        Check(
            question=f"An estimator has bias {example.bias} and variance {example.variance}. "
            "What is its mean squared error?",
            right=f"{example.mse}",
            wrong=[
                f"{example.bias + example.variance}",
                f"{example.bias_squared}",
                f"{example.variance}",
            ],
            answer="Square the bias and add the variance: "
            f"{example.bias_squared} + {example.variance}.",
        ),
        Recall(
            question="In the proof of the split, why does the cross term vanish?",
            answer="The bias is a constant, and the scatter about the estimator's own mean "
            "averages to zero.",
        ),
        Recall(
            question="What is a sampling distribution?",
            answer="The distribution of an estimator's answers over fresh samples, "
            "with the truth held fixed.",
        ),
        Recall(
            question="You simulate N darts. When do bias squared and variance add up to their "
            "mean squared miss exactly?",
            answer="When the variance divides by N, not by N − 1. On a board, the variance is "
            "the sum of the variances across and up.",
        ),
        Check(
            question="Michelson's runs shared an error of the apparatus. "
            "What would many more runs have shrunk?",
            right="Only the variance of his average",
            wrong=["Only its bias", "Both its bias and its variance"],
            answer="Averaging cancels scatter. An error that every run shares stays whole.",
        ),
    ]


def _variances(n: int) -> list[Question]:
    errors = [Number(float(estimators.variance_errors(n, c).mse)) for c in (n - 1, n, n + 1)]
    runs = estimators.variance_errors(10, 10, variance=0.02**2)
    return [
        Check(
            question=f"You add up the squared distances of {n} points from their own average. "
            "On average, how many true variances does the total hold?",
            right=f"{n - 1}",
            wrong=[f"{n}", f"{n + 1}"],
            answer="The average is the centre that makes the total least, "
            "which costs one variance.",
        ),
        Check(
            question=f"For {n} Gaussian points, which divisor of that total has the least mean "
            "squared error?",
            right=f"{estimators.best_divisor(n)}",
            wrong=[f"{n - 1}", f"{n}"],
            answer=f"With a true variance of 1, dividing by {n - 1}, {n} and {n + 1} gives "
            f"{errors[0]}, {errors[1]} and {errors[2]}. Ridge regression, MAP and James-Stein "
            "estimates also accept bias to cut variance.",
        ),
        Recall(
            question=["For Gaussian data, how is ", Math("D slash sigma^2"), " distributed?"],
            answer=[
                "Chi-squared with ",
                Math("n - 1"),
                " degrees of freedom, so ",
                Math('"Var"(D) = 2 (n - 1) sigma^4'),
                ".",
            ],
        ),
        Check(
            question="A model's accuracy has standard deviation 0.02 over training runs. "
            "You make 10 independent runs, and divide the sum of their squared "
            "distances from their average by 10. What do you get on average?",
            right=f"{Number(float(runs.mean))}",
            wrong=[
                f"{Number(float(runs.truth))}",
                f"{Number(float(estimators.variance_errors(10, 8, variance=0.02**2).mean))}",
            ],
            answer=f"{Percent(float(runs.mean / runs.truth))} of the true variance (not of the "
            "standard deviation). With 3 runs it is "
            f"{Percent(float(estimators.variance_errors(3, 3).mean))}.",
        ),
        Recall(
            question="Does dividing by n − 1 give an unbiased variance from cross-validation "
            "folds?",
            answer="No. The correction assumes independent values, "
            "and folds share their training data.",
        ),
    ]


def _curves(gaps: int) -> list[Question]:
    rate, sd = estimators.rate_errors(gaps), estimators.sd_errors(5)
    return [
        Check(
            question=f"The average of {gaps} exponential gaps is unbiased for the mean gap. "
            "As an estimate of the rate, one over that average is…",
            right="Too high on average",
            wrong=["Unbiased", "Too low on average"],
            answer="The curve bends upwards, so Jensen's inequality gives the sign. "
            "At a true rate of 1 "
            f"the mean is {Number(float(rate.mean))}, the variance {Number(float(rate.variance))} "
            f"and the mean squared error {Number(float(rate.mse))}.",
        ),
        Recall(
            question=[
                "For exponential gaps, where do the mean and variance of ",
                Math("1 slash overline(x)"),
                " come from?",
            ],
            answer=[
                "The sum of the gaps is a gamma with shape ",
                Math("n"),
                " and rate ",
                Math("lambda"),
                ". With three or more gaps, that gives the variance ",
                Math("(n^2 lambda^2) / ((n - 1)^2 (n - 2))"),
                " and the mean squared error ",
                Math("((n + 2) lambda^2) / ((n - 1) (n - 2))"),
                ".",
            ],
        ),
        Check(
            question="Take the square root of the unbiased variance. "
            "As an estimate of the standard deviation, it is…",
            right="Too low on average",
            wrong=["Unbiased", "Too high on average"],
            answer="The square root bends downwards: "
            f"for 5 Gaussian points it averages {Percent(float(sd.mean))} "
            "of the truth. A curve carries a maximum likelihood estimate over, "
            "but not unbiasedness.",
        ),
    ]


def study(inputs: Inputs) -> Study:
    return Study(
        formulas=FORMULAS, questions=[*_darts(), *_variances(inputs.points), *_curves(inputs.gaps)]
    )
