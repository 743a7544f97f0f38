from inputs import Inputs
from story import MANY, TRUSTING, Story, next_chance, one_in

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number, Ratio

FORMULAS = [
    Formula(
        name="Bayes' rule",
        math=Math(
            'p(theta | "data") = (p(theta) thin p("data" | theta)) / p("data")',
            reads="the posterior is the prior times the likelihood, over the evidence",
        ),
        meaning="Multiply the prior by the likelihood, then rescale to an area of 1.",
    ),
    Formula(
        name="Evidence",
        math=Math(
            'p("data") = integral p(theta) thin p("data" | theta) dif theta',
            reads="the evidence is the integral of the prior times the likelihood",
        ),
        meaning="The area before rescaling: the chance that the prior gave to these data.",
    ),
    Formula(
        name="A coin's update",
        math=Math(
            '"Beta"(a, b) -> "Beta"(a + k, b + n - k)',
            reads="Beta of a and b becomes Beta of a plus k, and b plus n minus k",
        ),
        meaning="Add the heads to one counter and the tails to the other. Flat is Beta(1, 1).",
    ),
    Formula(
        name="Predictive distribution",
        math=Math(
            'p(x_"new" | "data") = integral p(x_"new" | theta) thin p(theta | "data") dif theta',
            reads="the predictive is the integral of each theta's forecast times its posterior",
        ),
        meaning="Every value of the parameter votes, weighted by the posterior.",
    ),
    Formula(
        name="The next flip",
        math=Math(
            'P("head" | "data") = (a + k) / (a + b + n)',
            reads="the chance of a head is a plus k, over a plus b plus n",
        ),
        meaning="The posterior's mean. Unlike its peak, it is never 0 or 1.",
    ),
]


def study(inputs: Inputs) -> Study:
    story = Story(inputs)
    return Study(formulas=FORMULAS, questions=[*predictions(story), *checks(story), *CARDS])


def predictions(story: Story) -> list[Question]:
    ends = [Number(story.after(prior, MANY).mean, 3) for prior in (TRUSTING, story.suspicious)]
    return [
        Predict(
            question=f"{story.visits} visitors leave your shop without buying. What is the chance "
            "that the next one buys?",
            answer=f"From a flat prior, {one_in(story.shop)}. Maximum likelihood says 0.",
        ),
        Predict(
            question="One friend trusts a coin, and another thinks it loaded. They watch the "
            f"same {MANY} flips. Do they end up agreeing?",
            answer=f"Nearly: in our simulation their posterior means are {ends[0]} and {ends[1]}. "
            "It works because neither prior ruled the truth out.",
        ),
    ]


def checks(story: Story) -> list[Question]:
    belief = story.posterior
    return [
        Check(
            question="What does a Bayesian hold fixed, and what gets a distribution?",
            right="The data are fixed, and the parameter gets a distribution",
            wrong=[
                "The parameter is fixed, and the estimate gets a distribution",
                "Both are fixed",
            ],
            answer="A frequentist fixes the parameter and asks how the estimate varies between "
            "samples. A Bayesian conditions on the one sample that was seen.",
        ),
        Check(
            question=f"A flat prior meets {story.tally} flips. What is the posterior?",
            right=f"Beta({belief.a}, {belief.b})",
            wrong=[f"Beta({story.heads}, {story.tails})", f"Beta({belief.a}, {story.flips + 1})"],
            answer=f"Both counters start at 1. Its mode is {Number(belief.mode)}, its mean "
            f"{Number(belief.mean)} and its standard deviation {Number(belief.sd)}.",
        ),
        Check(
            question=f"With a flat prior and no sales in {story.visits} visits, what is the MAP "
            "estimate of the sales rate?",
            right="0",
            wrong=[f"{next_chance(story.shop)}", f"{Ratio(1, story.visits)}"],
            answer="A flat prior leaves the peak where the likelihood had it. It is averaging "
            f"over the posterior that gives {next_chance(story.shop)}.",
        ),
        Check(
            question="Must every new observation narrow the posterior?",
            right="No, though it usually does",
            wrong=["Yes, always", "No, its width is set by the prior alone"],
            answer=f"One sale after those {story.visits} misses would widen it, from a standard "
            f"deviation of {Number(story.shop.sd)} to "
            f"{Number(story.shop.update(heads=1, flips=1).sd)}.",
        ),
    ]


CARDS = [
    Recall(
        question="How is a prior usually chosen?",
        answer="Broad, to admit ignorance, or leaning towards simple explanations. A value that "
        "it rules out can never come back.",
    ),
    Recall(
        question="Where does doubt about the parameter go, for each school?",
        answer="A frequentist reports it as the estimator's variance. A Bayesian averages over "
        "it, so that it enters the forecast itself.",
    ),
    Recall(
        question="What does averaging over the posterior buy, and what does it cost?",
        answer="Given a reasonable prior and model, it curbs overfitting on scarce data. With "
        "many parameters or much data the integrals can be costly, and are approximated.",
    ),
]
