"""lecture storyboard"""

from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import DRAFT, Quality


@click.command("storyboard")
@click.argument("lesson")
@options.quality(DRAFT)
@options.overrides
@options.course
@options.out
@options.jobs
@options.fresh
def command(
    lesson: str,
    quality: Quality,
    overrides: dict[str, str],
    course: Path | None,
    out: Path,
    jobs: int | None,
    fresh: bool,
) -> None:
    """Write sheets of stills of LESSON, with faults outlined, to OUT/storyboard/LESSON/."""
    from lecturekit.build.engine import Options
    from lecturekit.build.plans import Request
    from lecturekit.build.review import storyboard
    from lecturekit.cli.console import report, say, working

    request = Request.of(course, [lesson], quality, overrides)
    with working(Options(out, jobs, fresh), explains=False) as engine:
        sheets, outcome = storyboard(request, engine)
    report(outcome)
    for sheet in sheets:
        say(f"Wrote {sheet}")
