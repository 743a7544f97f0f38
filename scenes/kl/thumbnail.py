from inputs import Inputs
from pictures import BAR, poisson_marks
from story import horse_kicks

from lecturekit.stage import Label, LectureScene, Plot, Region, palette


class Thumbnail(LectureScene[Inputs]):
    """The Poisson on the counts, beside the valley and its mirror image."""

    def construct(self) -> None:
        kicks = horse_kicks()
        words, pictures = Region(-6.6, -3.6, 6.6, 3.6).rows(1, 3, gap=0.3)
        left, right = pictures.columns(2)
        counts = Plot(left, (-0.5, 3.5), (-0.03, 0.6), axes=False)
        self.add(counts.bars(kicks.outcomes, kicks.shares, width=BAR, opacity=1))
        self.add(*poisson_marks(counts, lambda: kicks.best, bold=1.9))
        upper, lower = right.rows(2, gap=0.1)
        span, far = (0.1, 2), 2
        for region, height, color in (
            (upper, kicks.kl, palette.COST),
            (lower, kicks.log_likelihood, palette.MODEL),
        ):
            end, other = float(height(kicks.best)), float(height(far))
            low, high = sorted((end - 0.16 * (other - end), other))
            plot = Plot(region, span, (low, high), axes=False)
            self.add(plot.area(height, base=other, color=color, opacity=0.35))
            self.add(plot.curve(height, color=color, width=18))
            self.add(plot.marker((kicks.best, end), radius=0.32))
        self.add(words.place(Label("KL divergence", 1.85, bold=True)))
