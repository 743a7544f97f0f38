"""Set up if need be, then run `lecture build` with these arguments."""

import sys

import environment

if __name__ == "__main__":
    environment.run("lecture", ["build", *sys.argv[1:]])
