"""Set up if need be, then run pytest with these arguments. --slow adds the slow suites."""

import os
import sys

import environment

if __name__ == "__main__":
    arguments = sys.argv[1:]
    if set(arguments) <= {"--slow"}:
        # Workers pay off only for the whole suite. A file stays on one, to share its fixtures.
        os.chdir(environment.ROOT)
        arguments += ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
    environment.run("pytest", arguments, dev=True, slow="--slow" in arguments)
