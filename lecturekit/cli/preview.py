"""lecture preview"""

import os
import sys
from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import DRAFT


@click.command("preview")
@click.argument("name", metavar="LESSON[/SCENE]")
@options.overrides
@options.course
@options.out
@options.jobs
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def command(
    name: str,
    overrides: dict[str, str],
    course: Path | None,
    out: Path,
    jobs: int | None,
    port: int,
    no_browser: bool,
) -> None:
    """Play a lesson or one scene in draft, and rebuild it on every save. Ctrl-C stops."""
    import webbrowser

    from lecturekit.build import processes
    from lecturekit.build.engine import Options
    from lecturekit.build.plans import Request
    from lecturekit.build.preview.server import HOST, serve
    from lecturekit.build.preview.state import Board
    from lecturekit.build.preview.watch import Subject, follow
    from lecturekit.cli.console import say

    lesson, _, scene = name.partition("/")
    request = Request.of(course, [lesson], DRAFT, overrides)
    if scene:
        request.lessons[0].scene_file(scene)
    processes.context()  # so that the first save does not wait for Manim to load
    board = Board(name)
    port = serve(board, port).server_port
    say(f"Previewing {name} at http://{HOST}:{port}/")
    if not no_browser:
        webbrowser.open(f"http://{HOST}:{port}/")
    follow(Subject(request, scene or None), Options(out, jobs), board, say)
    say("lecturekit changed: starting again")
    os.execv(sys.executable, [*sys.orig_argv, "--no-browser", "--port", str(port)])
