"""Key formulas and questions."""

from inputs import Inputs
from sample import GAPS

from lecturekit.course.measurements import figure
from lecturekit.course.study import Check, Formula, Math, Predict, Question, Recall, Study
from mathcore import estimators, exponential, gaussian, poisson

FORMULAS = [
    Formula(
        name="One point's cost under a bell",
        math=Math(
            "1/2 log(2 pi v) + (x - mu)^2 / (2 v)",
            reads="half the log of 2 pi v, plus the squared miss over 2 v",
        ),
        meaning="A fee for width, plus a fine for missing. It is negative where the density is "
        "above 1.",
    ),
    Formula(
        name="The best bell",
        math=Math(
            "hat(mu) = overline(x), quad hat(v) = D / n, quad D = sum (x - overline(x))^2",
            reads="mu hat is the average, and v hat is D over n, where D adds up the squared "
            "misses",
        ),
        meaning="The average, and the average squared miss. The values must not all be equal.",
    ),
    Formula(
        name="Coins, counts and waits",
        math=Math(
            'hat(p) = overline(x), quad hat(lambda)_"Poisson" = overline(x), '
            'quad hat(lambda)_"exponential" = 1 / overline(x)',
            reads="p hat and the Poisson rate are the average; the exponential rate is one over it",
        ),
        meaning="Each comes from setting the slope of the cost to zero.",
    ),
    Formula(
        name="Invariance",
        math=Math(
            "hat(g(theta)) = g(hat(theta))", reads="the estimate of g of theta is g of theta hat"
        ),
        meaning="A one-to-one g only relabels the axis, so the peak rides along.",
    ),
]

METHOD: list[Question] = [
    Check(
        question="The log-likelihood has zero gradient and a negative definite Hessian. What "
        "have you found?",
        right="A local maximum",
        wrong=["The global maximum", "A saddle point"],
        answer="Another peak, or a point on the boundary, could still be higher.",
    ),
    Recall(
        question="Why are the average and D / n the best of all bells, and not only of those "
        "nearby?",
        answer="For any variance v, the log-likelihood is a parabola in the centre, topping at the "
        "average. There it rises with v until D / n and falls ever after, provided D is above 0. "
        "Concavity is no proof here: it fails beyond 2 D / n.",
    ),
    Recall(
        question="For counts and for waits, why is the flat point the highest likelihood of all?",
        answer=[
            "The log-likelihood bends down at every rate. Its second derivative is ",
            Math("-n overline(x) slash lambda^2", reads="minus n x bar over lambda squared"),
            " for the Poisson, and ",
            Math("-n slash lambda^2", reads="minus n over lambda squared"),
            " for the exponential. Both need an average above 0: if every count is 0, the best "
            "Poisson rate lies on the edge, at 0.",
        ],
    ),
    Recall(
        question="In code, why not take the variance as the mean square minus the squared mean?",
        answer="When the mean dwarfs the spread, the two nearly cancel and rounding takes the "
        "answer. Subtract the average first, then square.",
    ),
    Recall(
        question="Earthquake magnitudes above a threshold are exponential. How is Aki's b-value "
        "fitted?",
        answer=[
            "It is the fitted rate in powers of ten: ",
            Math("b = (log_10 e) / (overline(M) - M_c)"),
            ". The catalogue must be complete above the threshold, which is lowered by half a bin "
            "if magnitudes are rounded.",
        ],
    ),
]


def worked_examples() -> list[Question]:
    three, sign_ups = [1, 2, 6], [5, 7, 4, 6, 3]
    bell, rate, desk = gaussian.fit(three), poisson.fit(sign_ups).rate, exponential.fit(GAPS)
    values, hours = (", ".join(map(str, row)) for row in (three, sign_ups))
    lean = estimators.rate_errors(len(GAPS)).mean
    return [
        Check(
            question=f"What variance does maximum likelihood give for the values {values}?",
            right=figure(bell.variance),
            wrong=[figure(gaussian.unbiased_variance(three)), figure(bell.sd)],
            answer=f"The average is {bell.mean:g}, and D = {gaussian.sum_of_squares(three):g} is "
            "divided by n, not n − 1. The total cost is then "
            f"{figure(gaussian.total_cost(three, bell.mean, bell.variance))}.",
        ),
        Check(
            question=f"Hourly sign-ups are {hours}. By the best Poisson, what is the chance "
            "of an empty hour?",
            right=figure(poisson.mass(0, rate), 2),
            wrong=["0", figure(1 / rate, 2)],
            answer=f"The rate is the average, {rate:g}, and the chance of none is e to the minus "
            "that.",
        ),
        Check(
            question=f"The best rate is {desk.rate:g} calls a minute. What is the best estimate "
            "of the mean wait?",
            right=f"{desk.mean:g} minutes",
            wrong=[f"{desk.rate:g} minutes", "It needs a new fit"],
            answer="Invariance: one over the rate. Likewise the best sigma is the root of the best "
            "variance, and the best log-odds are those of the best p.",
        ),
        Check(
            question=f"You want NumPy or SciPy to draw waits at a rate of {desk.rate:g}. What do "
            "you pass?",
            right=f"scale={desk.mean:g}",
            wrong=[f"scale={desk.rate:g}", f"loc={desk.rate:g}"],
            answer="Both take a scale, which is one over the rate.",
        ),
        Recall(
            question=f"Is a rate fitted to {len(GAPS)} gaps right on average?",
            answer=f"No: it averages {lean:g} times the truth. The unbiased (n − 1) / sum gives "
            f"{exponential.unbiased_rate(GAPS):g} calls a minute in place of {desk.rate:g}.",
        ),
    ]


def study(inputs: Inputs) -> Study:
    data, fit = inputs.sample.data, inputs.sample.fit
    predict = Predict(
        question=f"You have {data.description}. You centre a bell on one of them, and make it "
        "ever narrower. Does the likelihood end up rising, or falling?",
        answer="Falling: that point gains a little, and the rest become nearly impossible. "
        f"The best bell has centre {data.amount(fit.mean)} and width {data.amount(fit.sd)}. "
        f"{data.rescaling}".strip(),
    )
    return Study(formulas=FORMULAS, questions=[predict, *worked_examples(), *METHOD])
