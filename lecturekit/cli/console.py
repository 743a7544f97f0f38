"""Progress and outcomes, as the commands that run scenes print them."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from lecturekit.build.engine import Engine, Options, running
from lecturekit.build.lessons import Outcome
from lecturekit.build.tally import Tally
from lecturekit.deliver.programme import clock

BAR_WIDTH = 24
SECONDS_BETWEEN_LOG_LINES = 5.0
_printing = threading.Lock()


def say(text: str, *, err: bool = False) -> None:
    with _printing:
        _clear_bar()
        click.echo(text, err=err)


@contextmanager
def working(options: Options, *, explains: bool = True) -> Iterator[Engine]:
    """An engine whose progress is shown: as a bar on a terminal, else as a line now and then."""

    def tell(text: str) -> None:
        if explains or text.startswith("waiting"):
            say(text, err=True)

    with running(options, tell) as engine:
        done = threading.Event()
        thread = threading.Thread(target=_show_progress, args=(engine.tally, done), daemon=True)
        thread.start()
        try:
            yield engine
        finally:
            done.set()
            thread.join()
            _clear_bar()


def report(outcome: Outcome) -> None:
    for notice in outcome.notices:
        say(f"note: {outcome.lesson}: {notice}")
    for fault in outcome.faults:
        say(f"fault: {fault}")
    if outcome.error:
        say(f"error: {outcome.error}", err=True)


def summary(tally: Tally, began: float) -> str:
    return (
        f"Scenes: {tally.scenes_recorded} recorded, {tally.scenes_reused} reused. "
        f"Their segments: {tally.segments_painted} painted, {tally.segments_reused} reused. "
        f"Took {time.monotonic() - began:.1f} s."
    )


def _show_progress(tally: Tally, done: threading.Event) -> None:
    began = time.monotonic()
    on_terminal = sys.stderr.isatty()
    shown, logged = 0.0, ""
    while not done.wait(0.25 if on_terminal else SECONDS_BETWEEN_LOG_LINES):
        if not tally.scenes_started:
            continue
        shown = max(shown, min(tally.fraction, 0.99))
        spent = time.monotonic() - began
        left = f", about {clock(spent * (1 - shown) / shown + 1)} left" if shown > 0.02 else ""
        reached = f"{shown:4.0%}, {tally.scenes_recorded} of {tally.scenes_started} scenes"
        if on_terminal:
            bar = ("#" * int(shown * BAR_WIDTH)).ljust(BAR_WIDTH, "-")
            with _printing:
                click.echo(f"\r[{bar}] {reached}{left}\x1b[K", nl=False, err=True)
        elif reached != logged:
            logged = reached
            say(f"{reached}{left}".strip(), err=True)


def _clear_bar() -> None:
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", nl=False, err=True)
