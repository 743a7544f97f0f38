from inputs import Inputs
from story import best_sales_rate

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number, Percent, Ratio
from mathcore import coin, regression
from mathcore.glm import LOGISTIC

FORMULAS = [
    Formula(
        name="No successes",
        math=Math("L(p) = (1 - p)^n", reads="L of p is one minus p, to the n"),
        meaning="Highest on the boundary, at zero. "
        "That estimate exists; a finite log-odds does not.",
    ),
    Formula(
        name="Separable classes, with a penalty",
        math=Math(
            "sum_i log(1 + e^(-w abs(x_i))) + w^2 / 2",
            reads="the sum of log of one plus e to the minus w times the size of x, "
            "plus half w squared",
        ),
        meaning="For classes split at zero. The sum falls for ever as the weight grows; "
        "the penalty gives the total a lowest point.",
    ),
    Formula(
        name="A mixture's spike",
        math=Math(
            "p(x_1) >= 1 / (2 sqrt(2 pi) sigma)",
            reads="p of x one is at least one over two root two pi sigma",
        ),
        meaning="With one of two equal bells centred on a point, "
        "that point's density has no limit, "
        "while the other bell supports the rest.",
    ),
    Formula(
        name="A Gaussian at its best mean",
        math=Math(
            "ell = -n log sigma - D / (2 sigma^2) + c",
            reads="ell is minus n log sigma, minus D over two sigma squared, plus a constant",
        ),
        meaning="D is the sum of squared misses. If it is zero, narrower is always better.",
    ),
]

QUESTIONS: list[Question] = [
    Check(
        question="A boundary separates two classes perfectly. "
        "What is logistic regression's best weight?",
        right="There is none",
        wrong=["Zero", "One over the width of the gap", "Wherever the software stops"],
        answer="Scaling the weight up always helps. A squared penalty, which is a Gaussian prior, "
        "restores a best one.",
    ),
    Check(
        question="Every value in your sample is the same. What does a Gaussian fit give?",
        right="No maximum: the likelihood grows without limit as the bell narrows",
        wrong=["A variance of one", "Many tied maxima"],
        answer="Never presume that a maximum exists. Here a floor under the variance supplies one.",
    ),
    Recall(
        question="What happens to a gamma fitted to constant data?",
        answer=[
            "The shape runs off to infinity. It must solve ",
            Math("log alpha - psi(alpha) = 0"),
            ", but the left side is always positive.",
        ],
    ),
    Recall(
        question="What does a Poisson fit make of counts that are all zero?",
        answer="A rate of zero, which rules out every future event. "
        "The log of the rate has no finite best value.",
    ),
    Check(
        question="Your model's mean is a + b. Which of these lets the data tell a from b?",
        right="Measuring a alone",
        wrong=["Measuring the sum many more times", "A better optimiser", "A penalty"],
        answer="Pairs with the same sum give the same distribution. "
        "A penalty picks one of them, but on your say-so.",
    ),
    Recall(
        question="Why can a mixture's likelihood never single out which bell is the first?",
        answer="Swapping the labels gives the same distribution, so the two orders tie. "
        "That is harmless unless you read a meaning into the labels.",
    ),
    Recall(
        question="Does a mixture's spike mean that KL divergence prefers it to the truth?",
        answer="No. Against the population, KL is still least at the truth. The sample's average "
        "score fails to approach the population's for all parameters at once.",
    ),
    Recall(
        question="How biased are the fitted Gaussian variance and exponential rate in a small "
        "sample?",
        answer=[
            "On average they are ",
            Math("(n - 1) / n"),
            " and ",
            Math("n / (n - 1)"),
            " times the truth, for at least two points. Such bias typically shrinks like ",
            Math("1 / n"),
            ". Regularising can cut the overfitting.",
        ],
    ),
]


def study(inputs: Inputs) -> Study:
    visits = inputs.visits
    chance = float(coin.likelihood(1 / visits, heads=0, flips=visits))
    mended = Ratio(1, round(1 / best_sales_rate(visits, 1)))
    weight = LOGISTIC.fit(regression.design([-1, 1], intercept=False), [0, 1], penalty=1)[0]
    return Study(
        formulas=FORMULAS,
        questions=[
            Predict(
                question=f"None of {visits} visitors buys. "
                "What chance does maximum likelihood give the next one?",
                answer=f"Zero. Yet a shop that sells to one in {visits} starts this badly "
                f"{Percent(round(chance, 2))} of the time. "
                f"One imagined sale and one imagined refusal give {mended}.",
            ),
            *QUESTIONS,
            Recall(
                question=[
                    "Class 0 has one point at −1, and class 1 has one at 1. With the penalty ",
                    Math("w^2 / 2"),
                    ", what is the best weight?",
                ],
                answer=f"About {Number(float(weight), 3)}, "
                "where the penalty's slope cancels the loss's.",
            ),
        ],
    )
