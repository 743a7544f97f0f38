from inputs import Inputs
from pictures import RELATIVE, formula
from story import best_sales_rate, sales_likelihood

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    LectureScene,
    Math,
    Morph,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    palette,
)
from lecturekit.stage.numerals import fixed, scientific
from mathcore import bernoulli

NEAR, FAR = -8, -30  # the left edge of the log-odds axis


class LogOdds(LectureScene[Inputs]):
    """In log-odds the wall is infinitely far away. Two imagined visitors bring back a peak."""

    def construct(self) -> None:
        self.visits = visits = self.inputs.visits
        self.imagined, self.edge = Knob(0), Knob(NEAR)
        self.eta = Knob(float(bernoulli.log_odds(2 / visits)))
        self.head, body = self.regions.full.rows(1, 5.6, gap=0.15)
        left, right = body.columns(2)
        self.left = Plot(left, (0, 5 / visits), (0, 1.12), Math("p"), RELATIVE, y_ticks=[0, 1])
        self.right = Plot(
            right, (self.edge, 0), (0, 1.12), ["log-odds, ", Math("eta")], RELATIVE, y_ticks=[0, 1]
        )
        self.run_off()
        self.repair()

    def p(self) -> float:
        return float(bernoulli.sigmoid(self.eta()))

    def height(self) -> float:
        return float(sales_likelihood(self.p(), self.visits, self.imagined()))

    def run_off(self) -> None:
        left, right, eta, visits = self.left, self.right, self.eta, self.visits
        self.dots = [
            left.marker((self.p, self.height), radius=0.17).set_z_index(1),
            right.marker((eta, self.height), radius=0.17).set_z_index(1),
        ]
        first, second = self.head.columns(2)
        self.values = [
            first.place(
                Readout(
                    self.p,
                    Math("p ="),
                    format=lambda p: fixed(p, 3) if p > 0.001 else scientific(p, 0),
                    widest=1e-13,
                    size=Size.TITLE,
                    color=palette.ESTIMATE,
                )
            ),
            second.place(
                Readout(
                    eta,
                    Math("eta ="),
                    decimals=1,
                    widest=FAR,
                    size=Size.TITLE,
                    color=palette.ESTIMATE,
                )
            ),
        ]
        in_p = Figure(*hill(left, lambda p: sales_likelihood(p, visits, self.imagined())))
        in_eta = Figure(
            *hill(right, lambda x: sales_likelihood(bernoulli.sigmoid(x), visits, self.imagined()))
        )
        with self.say(
            "It's worse for software, which often works with the log of the odds instead. "
            "Here's the same curve on that scale. As p creeps towards the wall, the log-odds "
            "runs off for ever. So there's a best p, but no best log-odds.",
            pause=0.6,
        ) as line:
            line.on("It's worse", Appear(left, in_p, self.dots[0], self.values[0]))
            line.on("the log of", Appear(right))
            line.on("Here's the", Draw(in_eta), Appear(self.dots[1], self.values[1]))
            line.on("As p", eta.to(NEAR + 1), until="runs off")
            line.on("runs off", eta.to(FAR + 1), self.edge.to(FAR), until=line.END)

    def repair(self) -> None:
        visits, best = self.visits, best_sales_rate(self.visits, 1)
        plain = formula(f"L(p) = @model[(1 - p)]^@data[{visits}]", 0.62)
        mended = formula(f"L(p) = @model[(1 - p)]^@data[{visits}] @repair[dot p dot (1 - p)]", 0.62)
        board, answer = self.head.columns(2.3, 1)
        plain.align_equals(board.place(mended))
        with self.say(
            "The repair is to admit what you already knew: that either thing can happen. "
            "Imagine one sale, and one more visitor who walks away. "
            f"Both curves now have a proper peak, at one sale in {round(1 / best)}.",
            pause=0.8,
        ) as line:
            line.on("The repair", Vanish(self.values), run_time=0.3)
            self.play(Appear(plain), self.eta.to(NEAR + 1), self.edge.to(NEAR), run_time=2)
            line.on("Imagine", Morph(plain, mended), self.imagined.to(1), until="Both curves")
            line.on("Both curves", self.eta.to(float(bernoulli.log_odds(best))), until="at one")
            line.on(
                "at one",
                Draw(self.left.vline(best, 1, color=palette.ESTIMATE)),
                Appear(answer.place(formula(f"@best[hat(p) = 1 slash {round(1 / best)}]", 0.62))),
            )
