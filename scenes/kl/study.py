from inputs import Inputs
from story import ARMIES, FAIR, Simulation, Waits, horse_kicks

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number, Percent
from mathcore import kl

FORMULAS = [
    Formula(
        name="KL divergence",
        math=Math(
            'op("KL")(p || q) = sum_x p(x) log (p(x)) / (q(x)) >= 0',
            reads="KL from p to q is the sum over x of p of x times the log of p over q, "
            "and is at least zero",
        ),
        meaning="The average log-ratio, when the truth p picks the outcomes. It is zero only if "
        "the model q equals p. Logs are natural, and for densities the sum is an integral.",
    ),
    Formula(
        name="Entropy",
        math=Math("H(p) = -sum_x p(x) log p(x)", reads="H of p is minus the sum of p log p"),
        meaning="The average surprise of a model that is exactly right.",
    ),
    Formula(
        name="Cross-entropy",
        math=Math(
            '-sum_x p(x) log q(x) = H(p) + op("KL")(p || q)',
            reads="minus the sum of p log q is the entropy of p plus the KL from p to q",
        ),
        meaning="The model's average surprise. Only the KL depends on the model.",
    ),
    Formula(
        name="Likelihood as cross-entropy",
        math=Math(
            "-1/n log L = -1/n sum_(i=1)^n log q(x_i) = -sum_x p(x) log q(x)",
            reads="minus the log-likelihood over n is the average of minus log q, "
            "which is minus the sum of p log q",
        ),
        meaning="Exact for independent, discrete records, with p their shares in the sample.",
    ),
]


def study(inputs: Inputs) -> Study:
    questions = [*predictions(inputs), *divergence(inputs), *fitting(inputs), *limits(inputs)]
    return Study(formulas=FORMULAS, questions=questions)


def predictions(inputs: Inputs) -> list[Question]:
    kicks, simulation = horse_kicks(), Simulation(inputs)
    return [
        Predict(
            question="One Poisson makes a table of counts most probable. Another has the shape "
            "closest to the table's, by KL divergence. Are they the same Poisson?",
            answer=f"Yes, always. For the horse kicks, both have rate {Number(kicks.best)}.",
        ),
        Predict(
            question=f"You draw {kicks.size} counts from a true Poisson, and fit a Poisson to "
            "them. Is the KL from their shares to the fit zero?",
            answer=f"No: a sample is lumpy. The horse kicks leave {Number(kicks.least_kl)}, and "
            f"{Percent(simulation.worse_than_real / ARMIES)} of {ARMIES} simulated samples "
            "leave more.",
        ),
    ]


def divergence(inputs: Inputs) -> list[Question]:
    p = inputs.coin_p
    forward, backward = (Number(float(kl.between_coins(*pair))) for pair in ((p, FAIR), (FAIR, p)))
    return [
        Check(
            question=f"A coin lands heads {Percent(p)} of the time. The KL from it to a fair "
            f"model is {forward}. What is the KL with the two swapped?",
            right=f"{backward}",
            wrong=[f"{forward}", f"−{forward}"],
            answer="The weights come from whichever goes first, so KL is not symmetric. "
            "It is never negative either way.",
        ),
        Recall(
            question="Single terms of a KL can be negative. Why can the total not be?",
            answer=[
                "This is Gibbs' inequality. The log is concave, so by Jensen's inequality ",
                Math(
                    '-op("KL") = EE_p [log q/p] <= log EE_p [q/p] <= log 1 = 0',
                    reads="minus KL is the average of log q over p, at most the log of the "
                    "average of q over p, which is at most zero",
                ),
                ", with equality only if the two distributions are the same.",
            ],
        ),
        Check(
            question="A model gives no chance to an outcome that does happen. What is its KL?",
            right="Infinite",
            wrong=["Zero", "Small, if that outcome is rare"],
            answer="That outcome's log-ratio is infinite, and its weight is above zero.",
        ),
    ]


def fitting(inputs: Inputs) -> list[Question]:
    truth, model = kl.coin_masses(inputs.coin_p), kl.coin_masses(FAIR)
    entropy, cross, gap = (
        Number(float(value), 4)
        for value in (
            kl.entropy(truth),
            kl.cross_entropy(truth, model),
            kl.divergence(truth, model),
        )
    )
    return [
        Recall(
            question="Why do the likelihood, its log, and its log over n all peak together?",
            answer="Taking the log and dividing by n both keep the order of values. The last is "
            "an average under the empirical distribution, which puts 1/n on each record.",
        ),
        Check(
            question=f"Flips show {Percent(inputs.coin_p)} heads, so their entropy is {entropy}. "
            f"A fair model's average surprise is {cross}. How much of that can fitting remove?",
            right=f"{gap}",
            wrong=[f"{entropy}", f"All {cross}"],
            answer="Only the KL, which is the cross-entropy minus the entropy.",
        ),
        Check(
            question="As independent data pile up, what does a model's average surprise tend to?",
            right="The truth's entropy, plus the KL from the truth to the model",
            wrong=["Zero", "The KL from the model to the truth", "The model's own entropy"],
            answer="By the law of large numbers it tends to the cross-entropy. The entropy does "
            "not involve the model, so minimising the loss matches the distributions.",
        ),
        Check(
            question="You fit a density to a sample. What is the KL from the sample to the fit?",
            right="Infinite",
            wrong=["Zero at the best fit", "The average surprise"],
            answer="The sample puts its mass on single points, to which a density gives none. "
            "The average surprise is still finite, and estimates the cross-entropy from the truth.",
        ),
    ]


def limits(inputs: Inputs) -> list[Question]:
    waits = Waits(inputs)
    return [
        Recall(
            question="When does the maximum likelihood estimate close in on the true parameter?",
            answer="The family must contain the truth and be identifiable, so that the KL is zero "
            "there alone. It must also be regular: the average log-likelihood converges uniformly "
            "to a limit with a well-separated peak, or is concave.",
        ),
        Check(
            question=f"You fit a Gaussian to ever more exponential waits, of mean "
            f"{Number(waits.mean)}. What happens to the fit?",
            right=f"It settles at mean {Number(waits.nearest.mean)} and standard deviation "
            f"{Number(waits.nearest.sd)}",
            wrong=["Its KL from the truth falls to zero", "It never settles"],
            answer="A wrong family tends to its KL-nearest member, if that is unique and the "
            f"family is regular. Here a KL of {Number(waits.least_kl)} remains.",
        ),
    ]
