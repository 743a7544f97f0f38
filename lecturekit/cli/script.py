"""lecture script"""

from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import DRAFT


@click.command("script")
@click.argument("lesson")
@options.overrides
@options.course
@options.out
@options.fresh
def command(
    lesson: str, overrides: dict[str, str], course: Path | None, out: Path, fresh: bool
) -> None:
    """Print the narration of LESSON, with its figures filled in. Needs no voice."""
    from lecturekit.build.engine import Options
    from lecturekit.build.plans import Request
    from lecturekit.build.review import script
    from lecturekit.cli.console import say, working

    request = Request.of(course, [lesson], DRAFT, overrides)
    with working(Options(out, fresh=fresh)) as engine:
        say(script(request, engine))
