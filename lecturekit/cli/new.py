"""`lecture new`"""

import shlex
from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.course import scaffold
from lecturekit.course.folder import find_course, load_course


@click.group("new")
def command() -> None:
    """Start a course, a lesson or a scene."""


@command.command("course")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--empty", is_flag=True, help="A course of one scene, for any subject.")
def whole_course(folder: Path, empty: bool) -> None:
    """Make an editable copy of our course in DIR."""
    first = load_course(scaffold.new_course(folder, empty)).lessons()[0]
    click.echo(f"Made {folder}. To see its first lesson:")
    click.echo(f"  cd {shlex.quote(str(folder))}\n  lecture build {first.id} --quality draft")


@command.command()
@click.argument("name")
@options.course
def lesson(name: str, course: Path | None) -> None:
    """Add a lesson of one scene to the end of the course."""
    folder = scaffold.new_lesson(find_course(course), name)
    click.echo(f"Made {folder}, and added it to course.toml. To see it:")
    click.echo(f"  lecture preview {name}{_naming(course)}")


@command.command()
@click.argument("address", metavar="LESSON/NAME")
@options.course
def scene(address: str, course: Path | None) -> None:
    """Add a small narrated scene to the end of a lesson."""
    file = scaffold.new_scene(find_course(course), address)
    click.echo(f"Made {file}. To see it as you edit:")
    click.echo(f"  lecture preview {file.parent.name}/{file.stem}{_naming(course)}")


def _naming(course: Path | None) -> str:
    return f" --course {shlex.quote(str(course))}" if course else ""
