"""Set up if need be, then time `lecture` beside stock Manim. Use an otherwise idle machine."""

import os
import sys

import environment

if __name__ == "__main__":
    os.chdir(environment.ROOT / "scripts")
    environment.run("python", ["-m", "benchmarks", *sys.argv[1:]], dev=True, slow=True)
