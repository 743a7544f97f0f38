from inputs import Inputs
from story import WORDS, Sentences

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number
from mathcore import bernoulli, losses

SCORE = 2  # a logit to work through
HEADS, FLIPS = 7, 10

FORMULAS = [
    Formula(
        name="The recipe",
        math=Math(
            "-log L = -sum_i log q(y_i | x_i)",
            reads="minus the log-likelihood is minus the sum of log q of y given x",
        ),
        meaning="Choose the noise on each output, given its input. The inputs need no model.",
    ),
    Formula(
        name="Gaussian noise",
        math=Math(
            '-log L = n log sigma + n/2 log(2 pi) + (n dot "MSE") / (2 sigma^2)',
            reads="n log sigma, plus half n log two pi, plus n times the mean squared error over "
            "two sigma squared",
        ),
        meaning="With the width fixed, the mean squared error is a cross-entropy up to scale and "
        "shift, so least squares is maximum likelihood.",
    ),
    Formula(
        name="Laplace noise",
        math=Math(
            "-log q = abs(y - hat(y)) / b + log(2 b)",
            reads="the absolute error over b, plus log two b",
        ),
        meaning="With the scale b fixed, this is the absolute error.",
    ),
    Formula(
        name="A coin",
        math=Math(
            '"loss" = log(1 + e^z) - y z, quad "slope" = q - y',
            reads="the loss is log of one plus e to the z, minus y z; its slope is q minus y",
        ),
        meaning="The binary cross-entropy, in terms of the score z, whose sigmoid is the chance q.",
    ),
    Formula(
        name="A die",
        math=Math(
            '"loss" = log sum_j e^(z_j) - z_y, quad "perplexity" = e^"average loss"',
            reads="the loss is the log-sum-exp of the scores minus the right one's score; "
            "perplexity is e to the average loss",
        ),
        meaning="The gradient in the scores is their softmax minus the one-hot target.",
    ),
    Formula(
        name="A learned width",
        math=Math(
            '-log q = (y - hat(y))^2 / (2 sigma(x)^2) + log sigma(x) + "constant"',
            reads="the squared miss over two sigma of x squared, plus log sigma of x, "
            "plus a constant",
        ),
        meaning="Used in regression, weather forecasts and stand-ins for simulators. "
        "The width needs a floor.",
    ),
]


def study(inputs: Inputs) -> Study:
    return Study(formulas=FORMULAS, questions=[*lines(), *classes(), *language(inputs)])


def lines() -> list[Question]:
    return [
        Predict(
            question="Minus the log of a bell curve: what shape is it?",
            answer="A parabola. That is where the squared error comes from.",
        ),
        Predict(
            question="A point far above a fitted line moves further up. Which line follows it: "
            "the one with the least squared error, or the least absolute error?",
            answer="Only the first. The second cares which side a point is on, not how far.",
        ),
        Check(
            question="Least squares is maximum likelihood under which assumption?",
            right="Independent Gaussian noise of one width on the outputs",
            wrong=["Gaussian inputs", "Any noise that averages to zero", "No noise at all"],
            answer="The likelihood is of the outputs given the inputs, which need no model.",
        ),
        Check(
            question="Which noise, at a fixed scale, gives the absolute error?",
            right="Laplace",
            wrong=["Gaussian", "Uniform", "Cauchy"],
            answer="Its density falls exponentially with the size of the miss.",
        ),
        Check(
            question="Which of these losses is not a negative log-likelihood?",
            right="The hinge loss",
            wrong=["Squared error", "Absolute error", "Cross-entropy"],
            answer="Nor is the 0-1 loss, which counts mistakes.",
        ),
        Recall(
            question="A model predicts its own width. What stops it going very wide, or to zero?",
            answer="The log of the width charges for going wide. Only a floor or a prior stops a "
            "flexible model from passing through a point and shrinking its width there to zero.",
        ),
    ]


def classes() -> list[Question]:
    chance = Number(float(bernoulli.sigmoid(SCORE)), 2)
    slope = float(losses.binary_cross_entropy_slope(SCORE, 1))
    return [
        Check(
            question=f"A score of {SCORE} gives a chance of {chance}, and the target is 1. "
            "What is the slope of the binary cross-entropy in the score?",
            right=f"{Number(slope, 2)}",
            wrong=[f"{Number(-slope, 2)}", f"{chance}"],
            answer="Prediction minus target. It is negative, so raising the score lowers the loss.",
        ),
        Recall(
            question="With several classes, what is the cross-entropy's gradient in the scores?",
            answer="The softmax of the scores, minus 1 for the right class and 0 for the others.",
        ),
    ]


def language(inputs: Inputs) -> list[Question]:
    text, flips = Sentences(inputs), [1] * HEADS + [0] * (FLIPS - HEADS)
    trained = losses.perplexity(text.given(text.on_all[-1]))
    coin = losses.perplexity(bernoulli.mass(flips, bernoulli.fit(flips).p))
    return [
        Check(
            question=f"A model gives {len(WORDS)} words equal chances. What is its perplexity?",
            right=f"{len(WORDS)}",
            wrong=["1", f"{Number(losses.mean_surprise([1 / len(WORDS)]), 2)}"],
            answer="Perplexity is e to the average loss: the sides of an equally hard fair die. "
            f"Training on the simulated sentences lowers it to {Number(trained, 2)}.",
        ),
        Recall(
            question=f"A coin is fitted to {HEADS} heads in {FLIPS} flips. Is its perplexity on "
            "those flips above or below 2?",
            answer=f"Below: {Number(coin)}. A lopsided coin is easier to predict than a fair one.",
        ),
    ]
