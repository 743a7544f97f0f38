"""Colour as WCAG measures it. Colours are sRGB from 0 to 1, in the last axis."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
LEAST_CONTRAST = 4.5  # for text
LUMA = np.array([0.2126, 0.7152, 0.0722])


def linear(colours: Floats) -> Floats:
    return np.where(colours <= 0.04045, colours / 12.92, ((abs(colours) + 0.055) / 1.055) ** 2.4)


def luminance(colours: Floats) -> Floats:
    return np.asarray(linear(colours) @ LUMA)


def contrast(these: Floats, those: Floats) -> Floats:
    a, b = luminance(np.array([these, those])) + 0.05
    return np.asarray(np.maximum(a / b, b / a))


def over(rgba: Floats, under: Floats, coverage: Floats | float = 1.0) -> Floats:
    alpha = np.asarray(rgba[..., 3] * coverage)[..., None]
    return np.asarray(under + (rgba[..., :3] - under) * alpha)
