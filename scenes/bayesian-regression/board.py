"""The lines of algebra that complete the square, for one weight and then for many."""

from manim import LEFT
from pictures import colors

from lecturekit.stage import Formula
from lecturekit.stage.regions import Regions

PICTURE, BOARD = Regions.full.columns(5.7, 7.2, gap=0.3)
ROWS = BOARD.rows(1, 1, 1, 1.25, 1.25, gap=0.1)
CONST = '@lift[+ "const"]'

# Each line's row, and its source.
LINES = {
    "product": (
        0,
        '@post["posterior"] prop @like[e^(-(y - x w)^2 \\/ 2)] thin @prior[e^(-tau w^2 \\/ 2)]',
    ),
    "exponent": (0, '@post["posterior"] prop e^(-Q \\/ 2)'),
    "sum": (1, "Q = @like[(y - x w)^2] + @prior[tau w^2]"),
    "expanded": (2, "= @like[x^2 w^2 - 2 x y w + y^2] + @prior[tau w^2]"),
    "sorted": (2, "= @bowl[(x^2 + tau) w^2] @tilt[- 2 x y w] @lift[+ y^2]"),
    "dropped": (2, f"= @bowl[(x^2 + tau) w^2] @tilt[- 2 x y w] {CONST}"),
    "names": (3, "@bowl[C] = 1 / (x^2 + tau), quad @mean[m] = C x y"),
    "renamed": (4, f"Q = (@bowl[w^2] @tilt[- 2 m w]) / C {CONST}"),
    "completed": (4, f"Q = (@bowl[w^2] @tilt[- 2 m w] @mean[+ m^2]) / C {CONST}"),
    "square": (4, f"Q = (@bowl[w] - @mean[m])^2 / C {CONST}"),
    "bell": (0, '@post["posterior"] = cal(N)(@mean[m], @bowl[C])'),
    "sum of many": (1, "Q = @like[norm(y - X w)^2] + @prior[tau norm(w)^2]"),
    "sorted many": (2, "= @bowl[w^top (X^top X + tau I) w] @tilt[- 2 y^top X w] @lift[+ dots]"),
    "many names": (3, "@bowl[C] = (X^top X + tau I)^(-1), thick @mean[m] = C X^top y"),
    "many squares": (4, "Q = (@bowl[w] - @mean[m])^top C^(-1) (@bowl[w] - @mean[m]) @lift[+ dots]"),
}
HANDED_ON = "bell", "sum", "dropped", "names", "square"
INDENT = 0.55  # puts a leading equals sign under the one that follows Q


def write(name: str) -> Formula:
    row, source = LINES[name]
    region = ROWS[row].inset(left=INDENT if source.startswith("=") else 0)
    return region.place(Formula(source, colors()), LEFT)
