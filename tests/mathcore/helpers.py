from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

DATA = Path(__file__).parents[2] / "scenes" / "data"


def table(name):
    return np.genfromtxt(DATA / f"{name}.csv", delimiter=",", names=True)


def printed(figure):
    """Equal to a published figure, to the last digit it was printed with."""
    half_unit = 0.5 * 10.0 ** Decimal(figure).as_tuple().exponent
    return pytest.approx(float(figure), rel=0, abs=half_unit * (1 + 1e-6))


def close(expected, rel=1e-12, abs=0):
    """Without pytest's absolute slack, which would accept 0 for any tiny value."""
    values = np.asarray(expected, dtype=float)
    return pytest.approx(values if values.ndim else float(values), rel=rel, abs=abs)


def rng(seed=0):
    return np.random.default_rng(seed)
