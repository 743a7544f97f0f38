from inputs import Inputs
from story import MANY, Sample, Story, times

from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from lecturekit.speech.numbers import Number, Ratio, Scientific, counted
from mathcore import coin, underflow

FORMULAS = [
    Formula(
        name="Likelihood",
        math=Math(
            "L(theta) = product_(i=1)^n p(x_i | theta)",
            reads="L of theta is the product over i of p of x i given theta",
        ),
        meaning="How probable each value of the parameter makes independent data, held fixed. "
        "The maximum likelihood estimate is where it is highest, if it has a highest point.",
    ),
    Formula(
        name="A coin's likelihood",
        math=Math(
            "L(p) = p^k (1 - p)^(n - k)",
            reads="L of p is p to the k, times one minus p to the n minus k",
        ),
        meaning=["For one sequence with ", Math("k"), " heads in ", Math("n"), " flips."],
    ),
    Formula(
        name="Log-likelihood",
        math=Math(
            "ell(p) = k log p + (n - k) log(1 - p)",
            reads="ell of p is k log p, plus n minus k times the log of one minus p",
        ),
        meaning="A sum in place of a product. It peaks at the same place and does not underflow.",
    ),
    Formula(
        name="The estimate",
        math=Math(
            "ell'(p) = k / p - (n - k) / (1 - p) = 0 quad => quad hat(p) = k / n",
            reads="the slope, k over p minus n minus k over one minus p, is zero at k over n",
        ),
        meaning="The slope is zero at the share of heads, provided that both faces have come up.",
    ),
    Formula(
        name="Curvature and error bar",
        math=Math(
            "c = -ell''(hat(p)) = n / (hat(p) (1 - hat(p))), quad \"error bar\" = 1 / sqrt(c)",
            reads="the curvature c is n over p hat times one minus p hat, "
            "and the error bar is one over root c",
        ),
        meaning="At a given share of heads, four times the flips halve the error bar. "
        "It is a rough guide when heads or tails are few.",
    ),
]


def study(inputs: Inputs) -> Study:
    story = Story(inputs)
    questions = [*predictions(story), *meaning(story), *logs(story), *peak(story)]
    return Study(formulas=FORMULAS, questions=questions)


def predictions(story: Story) -> list[Question]:
    first = story.first
    return [
        Predict(
            question=f"A coin gives {counted(story.heads, 'head')} in {story.flips} flips. How "
            "many times more probable does the best-fitting coin make that, than a coin whose "
            f"chance of heads is {Number(story.claim)}?",
            answer=f"It makes it {times(first.lead_over(story.claim))} as probable: "
            f"{Number(first.peak)} against {Number(float(first.likelihood(story.claim)))}.",
        ),
        Predict(
            question="With ten times the flips, and the same share of heads, how much narrower "
            "is the likelihood curve?",
            answer=f"Only {times(first.error_bar / tenfold(first).error_bar)}: the width shrinks "
            "with the square root of the number of flips.",
        ),
    ]


def tenfold(sample: Sample) -> Sample:
    return Sample(10 * sample.heads, 10 * sample.flips)


def meaning(story: Story) -> list[Question]:
    heads, flips = 3, 4
    other = Sample(heads, flips)
    best, area = Number(other.best), float(coin.area(heads=heads, flips=flips))
    height = Ratio(round(other.peak * flips**flips), flips**flips)
    return [
        Check(
            question="Along a likelihood curve, what is held fixed?",
            right="The data",
            wrong=["The parameter", "The area under the curve"],
            answer=f"The flips have happened; only p varies. Fix p instead, and the chances of "
            f"all {Number(2**story.flips)} possible sequences total 1.",
        ),
        Check(
            question=f"What is the area under the likelihood of our {story.flips} flips?",
            right=f"{story.area}",
            wrong=["1", f"{story.best}, the estimate"],
            answer="A likelihood is not a density for p, so its area need not be 1. "
            "Probabilities for p need a prior as well.",
        ),
        Check(
            question=f"Another coin gives {heads} heads in {flips} flips. Its likelihood peaks "
            f"at p = {best}, with height {height}. What is that height?",
            right=f"The chance of that sequence, if p is {best}",
            wrong=[f"The chance that p is {best}", "The chance of heads on the next flip"],
            answer="It is a probability of the data, not of p. The area under this curve is "
            f"only {Ratio(1, round(1 / area))}.",
        ),
        Recall(
            question="Divide a likelihood by its area, and the area is 1. Is it now a "
            "distribution for p?",
            answer="Only by a further assumption. It is what you should believe if, before the "
            "flips, you held every p equally probable: a flat prior. Another prior gives "
            "another distribution.",
        ),
        Recall(
            question="What is a maximum likelihood estimate?",
            answer="The value of the parameter that makes the observed data most probable, "
            "if there is one: the place where the likelihood peaks.",
        ),
    ]


def logs(story: Story) -> list[Question]:
    zero_at = story.product.zero_at
    assert zero_at is not None
    fair = Scientific(float(coin.likelihood(coin.FAIR, heads=0, flips=MANY)))
    return [
        Check(
            question=f"In the simulation, the product of the flips' chances is 0 from flip "
            f"{Number(zero_at)} on. Why?",
            right="It has become too small for a 64-bit float",
            wrong=["That flip was impossible", "The estimate was wrong"],
            answer=f"Floats end near {Scientific(underflow.SMALLEST, 1)}, whose log is about "
            f"{Number(underflow.LOG_SMALLEST, 0)}. A product then sticks there or becomes 0. "
            f"{Number(MANY)} fair flips still fit, at {fair}. Add logs instead.",
        ),
        long_runs(story),
        Recall(
            question="Give three reasons to work with the log of the likelihood.",
            answer="It peaks at the same place, it turns a product into a sum that is easy to "
            "differentiate, and it does not underflow.",
        ),
    ]


def long_runs(story: Story) -> Question:
    def outcome(flips: int) -> str:
        log = float(coin.max_log_likelihood(heads=story.first.best * flips, flips=flips))
        mantissa, power = underflow.scientific(log)
        fate = "fits in" if log > underflow.LOG_SMALLEST else "is too small for"
        return (
            f"After {Number(flips)} flips it is {Number(mantissa)} times 10 to the power "
            f"{Number(power)}, which {fate} a 64-bit float; its log is {Number(log, 1)}."
        )

    return Recall(
        question=f"Suppose that the share of heads stays at {story.best_in_words}. Can a computer "
        f"hold the likelihood's peak after {Number(MANY)} flips? After {Number(2 * MANY)}?",
        answer=f"{outcome(MANY)} {outcome(2 * MANY)}",
    )


def peak(story: Story) -> list[Question]:
    first, more = story.first, tenfold(story.first)
    return [
        Recall(
            question="Why is the share of heads a maximum, and when does that argument fail?",
            answer=[
                "The slope is zero there, and ",
                Math(
                    "ell''(p) = -k / p^2 - (n - k) / (1 - p)^2",
                    reads="the second derivative is minus k over p squared, "
                    "minus n minus k over one minus p, squared",
                ),
                " is negative everywhere. With no heads or no tails the slope is never zero, "
                "and the maximum is at the edge.",
            ],
        ),
        Check(
            question=f"With {counted(story.heads, 'head')} in {story.flips} flips the curvature "
            f"is {Number(first.curvature)}. What is it with {Number(more.heads)} in "
            f"{Number(more.flips)}?",
            right=f"{Number(more.curvature)}",
            wrong=[f"{Number(first.curvature)}", f"{Number(tenfold(more).curvature)}"],
            answer="At the same share of heads it grows in proportion to the flips. The error "
            f"bar falls from {Number(first.error_bar)} to {Number(more.error_bar)}.",
        ),
    ]
