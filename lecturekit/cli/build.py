"""lecture build"""

import time
from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import HD, Quality


@click.command("build")
@click.argument("lessons", nargs=-1)
@options.quality(HD)
@options.overrides
@options.course
@options.out
@options.jobs
@options.fresh
@options.scheduler
def command(
    lessons: tuple[str, ...],
    quality: Quality,
    overrides: dict[str, str],
    course: Path | None,
    out: Path,
    jobs: int | None,
    fresh: bool,
    scheduler: str | None,
) -> int:
    """Build LESSONS, or all of them, into OUT/QUALITY/."""
    began = time.monotonic()
    from lecturekit.build.engine import Options
    from lecturekit.build.lessons import build_lessons, build_site
    from lecturekit.build.plans import Request
    from lecturekit.cli.console import report, say, summary, working
    from lecturekit.deliver.programme import clock

    request = Request.of(course, lessons, quality, overrides)
    failed = []
    with working(Options(out, jobs, fresh, scheduler)) as engine:
        for outcome in build_lessons(request, engine):
            report(outcome)
            if outcome.error or (outcome.faults and quality.is_final):
                failed.append(outcome.lesson)
            if outcome.folder:
                verb = "Up to date:" if outcome.was_current else "Wrote"
                say(f"{verb} {outcome.folder}/ ({clock(outcome.seconds)})")
        if index := build_site(request, engine):
            say(f"Site: {index}")
    say(summary(engine.tally, began))
    if failed:
        say(f"Failed: {', '.join(failed)}", err=True)
    return 1 if failed else 0
