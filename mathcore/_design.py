"""Design matrices: one row an example, one column a weight."""

import numpy as np
from numpy.typing import ArrayLike

from mathcore._domain import Floats, as_sample, finite


def matrix(design: ArrayLike) -> Floats:
    rows = finite("design", design)
    if rows.ndim != 2 or rows.shape[1] == 0:
        raise ValueError(
            f"design must be a matrix, as `regression.design` makes, got shape {rows.shape}"
        )
    return rows


def examples(design: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    targets, rows = finite("y", as_sample(y)), matrix(design)
    if len(rows) != len(targets):
        raise ValueError(f"design has {len(rows)} rows, but y has {len(targets)} values")
    return rows, targets


def above_noise(singular_values: Floats, rows: Floats) -> Floats:
    """The singular values of `rows`, with those that are only rounding set to 0."""
    noise = np.finfo(np.float64).eps * max(rows.shape) * singular_values[0]
    return np.where(singular_values > noise, singular_values, 0.0)


def whitener(rows: Floats) -> Floats:
    """B such that rows @ B has orthonormal columns, one for each direction the rows can see.

    Columns are first brought to one size, so that their units do not decide the rank.
    """
    sizes = np.abs(rows).max(axis=0)
    sizes[sizes == 0] = 1
    _, values, directions = np.linalg.svd(rows / sizes, full_matrices=False)
    seen = above_noise(values, rows) > 0
    return np.asarray(directions[seen].T / values[seen] / sizes[:, None])


def solve(rows: Floats, targets: Floats) -> Floats:
    """Least squares; duplicate columns share their weight equally."""
    basis = whitener(rows)
    return np.asarray(basis @ np.linalg.lstsq(rows @ basis, targets)[0])


def with_penalty(rows: Floats, penalty: float) -> Floats:
    """Extra rows whose squared outputs add up to penalty |w|^2."""
    return np.vstack([rows, np.sqrt(penalty) * np.eye(rows.shape[1])])
