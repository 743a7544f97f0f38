from inputs import Inputs

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number
from mathcore import bernoulli, consistency

FORMULAS = [
    Formula(
        name="Consistency",
        math=Math(
            "P(abs(hat(theta) - theta) > epsilon) -> 0",
            reads="the chance of missing by more than epsilon tends to zero",
        ),
        meaning="As the sample grows, for every positive tolerance and every true value.",
    ),
    Formula(
        name="Markov's bound",
        math=Math(
            'P(abs(hat(theta) - theta) > epsilon) <= "MSE" / epsilon^2',
            reads="that chance is at most the mean squared error over epsilon squared",
        ),
        meaning="So it is enough for the bias and the variance both to tend to zero.",
    ),
    Formula(
        name="Fisher information",
        math=Math(
            "I(theta) = EE[(partial / (partial theta) log p(x | theta))^2]",
            reads="I is the mean squared slope of the log-likelihood",
        ),
        meaning="How sharply one observation separates a parameter from its neighbours.",
    ),
    Formula(
        name="The Cramér-Rao bound",
        math=Math(
            '"Var"(hat(theta)) >= 1 / (n I(theta))', reads="the variance is at least one over n I"
        ),
        meaning="For unbiased estimators in a regular model, at every sample size.",
    ),
    Formula(
        name="Efficiency of maximum likelihood",
        math=Math(
            "sqrt(n) (hat(theta) - theta) -> cal(N)(0, 1 / I(theta))",
            reads="root n times the miss tends to a Gaussian with variance one over I",
        ),
        meaning="In a regular model. No regular estimator has a tighter limit.",
    ),
]


def _limits(offset: int) -> list[Question]:
    return [
        Predict(
            question="Is the average of a thousand measurements always more precise than one of "
            "them?",
            answer="No. With Cauchy noise it has exactly the distribution of a single "
            "measurement: there is no mean, so the law of large numbers does not apply. "
            "The median still closes in on the centre.",
        ),
        Check(
            question="Which estimator of a Gaussian's mean is unbiased but not consistent?",
            right="The first measurement alone",
            wrong=["The average", f"The average plus {offset}/n"],
            answer="The first measurement is centred on the truth but never tightens. "
            f"The average plus {offset}/n is the reverse: biased, yet consistent.",
        ),
        Check(
            question="Which of these is enough to make an estimator consistent?",
            right="Its mean squared error tends to zero",
            wrong=["Its bias tends to zero", "Its variance tends to zero"],
            answer="Markov's bound needs both parts to vanish. A constant guess has no variance, "
            "and the first measurement has no bias.",
        ),
        Recall(
            question="Why are the average, the variance with divisor n, "
            "and one over an average gap consistent?",
            answer="The average, by the law of large numbers (given a finite mean). "
            "The Gaussian variance, because its bias and variance both vanish. "
            "One over the average, because a continuous function of a consistent estimate is "
            "consistent.",
        ),
    ]


def _floors(flips: int, p: float) -> list[Question]:
    low, high = consistency.constant_wins_between(flips=flips)
    counting = Number(float(consistency.share_errors(p, flips=flips).mse))
    guessing = Number(float(consistency.constant_errors(p).mse))
    information = float(bernoulli.information(p))
    floor = Number(float(consistency.cramer_rao(information, n=flips)))
    return [
        Check(
            question=f"A coin with p = {Number(p)} is flipped {flips} times. "
            "Which has the smaller mean squared error?",
            right="Always guessing 0.5",
            wrong=["The share of heads", "They tie"],
            answer=f"{guessing} against {counting}. The guess wins only for p between "
            f"{Number(low)} and {Number(high)}.",
        ),
        Check(
            question=f"One flip of that coin has information {Number(information)}, "
            f"so the floor for {flips} flips is {floor}. What can have a variance below it?",
            right="A biased estimator",
            wrong=["The share of heads", "Nothing at all"],
            answer="The bound covers unbiased estimators only. "
            "The share of heads sits exactly on it.",
        ),
        Check(
            question="In a regular model, maximum likelihood has the tightest limit among…",
            right="Regular estimators",
            wrong=["All consistent estimators", "All estimators"],
            answer="Hodges' estimator is consistent and beats it in the limit at one point. "
            "And a limit says nothing of a fixed n: "
            "for a Gaussian variance, dividing by n + 1 has less mean squared error at every n.",
        ),
        Recall(
            question=[
                "Why does the Cramér-Rao bound not apply to Uniform",
                Math("(0, theta)"),
                "?",
            ],
            answer="Its support moves with the parameter, so the model is not regular. "
            "The largest draw has a mean squared error that falls like one over n squared.",
        ),
    ]


def study(inputs: Inputs) -> Study:
    return Study(
        formulas=FORMULAS,
        questions=[*_limits(inputs.offset), *_floors(inputs.flips, inputs.true_p)],
    )
