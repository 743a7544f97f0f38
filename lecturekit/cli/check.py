"""lecture check"""

from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import HD, Quality


@click.command("check")
@click.argument("lessons", nargs=-1)
@options.quality(HD)  # as `build`, since a flash may pass between the frames of a draft
@options.overrides
@options.course
@options.out
@options.jobs
@options.fresh
def command(
    lessons: tuple[str, ...],
    quality: Quality,
    overrides: dict[str, str],
    course: Path | None,
    out: Path,
    jobs: int | None,
    fresh: bool,
) -> int:
    """Find faults in LESSONS, or in all of them, without painting."""
    from lecturekit.build.engine import Options
    from lecturekit.build.plans import Request
    from lecturekit.build.review import check
    from lecturekit.cli.console import report, say, working
    from lecturekit.deliver.programme import clock

    request = Request.of(course, lessons, quality, overrides)
    failed = False
    with working(Options(out, jobs, fresh), explains=False) as engine:
        for outcome in check(request, engine):
            report(outcome)
            failed |= bool(outcome.error or outcome.faults)
            if not outcome.error:
                count = len(outcome.faults)
                faults = f"{count or 'no'} fault{'' if count == 1 else 's'}"
                say(f"{outcome.lesson} ({clock(outcome.seconds)}): {faults}")
    return 1 if failed else 0
