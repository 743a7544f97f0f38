"""lecture render"""

import time
from pathlib import Path

import click

from lecturekit.cli import options
from lecturekit.quality import HD, Quality


@click.command("render")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("scenes", nargs=-1)
@options.quality(HD)
@options.out
@options.jobs
@options.fresh
@options.scheduler
def command(
    file: Path,
    scenes: tuple[str, ...],
    quality: Quality,
    out: Path,
    jobs: int | None,
    fresh: bool,
    scheduler: str | None,
) -> int:
    """Render SCENES of any Manim FILE, or all of them, to OUT/<Scene>.mp4."""
    began = time.monotonic()
    from lecturekit.build import processes

    processes.context()  # Manim loads while this process does
    from lecturekit.build.engine import Options
    from lecturekit.build.standalone import render_scenes
    from lecturekit.cli.console import say, summary, working

    failed = False
    with working(Options(out, jobs, fresh, scheduler)) as engine:
        for written in render_scenes(file, scenes, quality, engine):
            if isinstance(written, Path):
                say(f"Wrote {written}")
            else:
                failed = True
                say(f"error: {written}", err=True)
    say(summary(engine.tally, began))
    return 1 if failed else 0
