"""The `lecture` command. Subcommands load only when used, so that starting is quick."""

import sys
from collections.abc import Sequence
from importlib import import_module

import click

from lecturekit.errors import LectureError, unknown

COMMANDS = {
    "build": "Build lessons: video, captions, description, thumbnail and site.",
    "render": "Render any Manim scene on the fast renderer.",
    "script": "Print a lesson's narration, with its figures filled in.",
    "check": "Find faults in lessons without painting them.",
    "storyboard": "Write sheets of stills, one for each spoken line.",
    "preview": "Play a lesson or scene in the browser, rebuilt on every save.",
    "new": "Start a course, a lesson or a scene.",
    "publish": "Upload built lessons to YouTube.",
}
INTERRUPTED = 130


class _Lazy(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(unknown("command", cmd_name, COMMANDS), ctx)
        command: click.Command = import_module(f"lecturekit.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_Lazy, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="likelihood-lectures")
def lecture() -> None:
    """Narrated video lessons from Manim scenes."""


def main(argv: Sequence[str] | None = None) -> None:
    try:
        sys.exit(lecture.main(argv, prog_name="lecture", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (LectureError, OSError) as error:
        click.echo(f"error: {error}", err=True)
        sys.exit(1)
    except click.Abort:
        click.echo("stopped; finished work is kept", err=True)
        sys.exit(INTERRUPTED)
