from pathlib import Path

import click

from lecturekit.build.stamps import is_current
from lecturekit.cli import options
from lecturekit.course.folder import find_course
from lecturekit.deliver.youtube.plan import PRIVACIES, Wishes
from lecturekit.deliver.youtube.publisher import publish, rehearse
from lecturekit.deliver.youtube.release import releases
from lecturekit.quality import HD, Quality


@click.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@options.course
@options.out
@options.quality(HD)
@click.option("--dry-run", is_flag=True, help="Show what would be sent, and its quota cost.")
@click.option(
    "--privacy",
    type=click.Choice(PRIVACIES, case_sensitive=False),
    help="Who may watch. Default: new videos are private, others stay as they are.",
)
@click.option("--new-video", is_flag=True, help="Upload changed videos anew; the old ones stay.")
@click.option(
    "--sign-in",
    "client_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="CLIENT.json",
    help="Sign in first, with this OAuth client. Needed once.",
)
def command(
    lessons: tuple[str, ...],
    course: Path | None,
    out: Path,
    quality: Quality,
    dry_run: bool,
    privacy: str | None,
    new_video: bool,
    client_file: Path | None,
) -> None:
    """Upload the lessons named, or all that are built, to one YouTube playlist."""
    found, wishes = find_course(course), Wishes(privacy, new_video)
    ready = releases(found, lessons, quality, out, lambda it: is_current(found, it, quality, out))
    if dry_run:
        click.echo(rehearse(found, ready, wishes))
    else:
        found.require_own()
        publish(found, ready, wishes, client_file=client_file, tell=click.echo)
