"""Time `lecture` beside stock Manim in one run, and print the figures as Markdown tables."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import commands, lessons, plain, preview, scaling
from benchmarks.timing import Bench

PARTS = {
    "lessons": lessons.run,
    "plain": plain.run,
    "scaling": scaling.run,
    "preview": preview.run,
    "commands": commands.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark.py", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parser.add_argument("--lesson", action="append", default=[], help="default: every lesson")
    parser.add_argument("--repeats", type=int, default=3, help="runs behind each median")
    parser.add_argument("--stock-repeats", type=int, help="the same for stock's runs of lessons")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.lesson, args.repeats, args.stock_repeats or args.repeats)
        for part in args.parts or PARTS:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
