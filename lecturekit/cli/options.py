"""Options that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from lecturekit.quality import QUALITIES, Quality

F = TypeVar("F", bound=Callable[..., Any])


def _overrides(ctx: click.Context, param: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} is not of the form KEY=VALUE")
    return {key.strip(): value for key, _, value in (pair.partition("=") for pair in pairs)}


course = click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The course folder. Default: the one around here, else ./scenes, else our own.",
)
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="media",
    show_default=True,
    metavar="DIR",
    help="Where output and the cache go.",
)
overrides = click.option(
    "--set",
    "overrides",
    multiple=True,
    callback=_overrides,
    metavar="KEY=VALUE",
    help="Change an input of the lesson named.",
)
jobs = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Cores to use. Default: all."
)
fresh = click.option("--fresh", is_flag=True, help="Run every scene again, changed or not.")
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Paint on the Dask cluster at this address."
)


def quality(default: Quality) -> Callable[[F], F]:
    return click.option(
        "--quality",
        type=click.Choice(list(QUALITIES), case_sensitive=False),
        default=default.name,
        show_default=True,
        callback=lambda ctx, param, name: QUALITIES[name],
        help="draft is 480p15, hd is 1080p60, 4k is 2160p60.",
    )
