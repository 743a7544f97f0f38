"""Values that change, and the one way in which a figure follows them."""

import inspect
from collections.abc import Callable
from typing import Any, Self, TypeAlias, TypeVar

import numpy as np
from manim import Mobject
from numpy.typing import ArrayLike

from lecturekit.stage.geometry import Array

T = TypeVar("T")
M = TypeVar("M", bound=Mobject)

Live: TypeAlias = T | Callable[[], T]
Pair: TypeAlias = tuple[Live[float], Live[float]] | Array | Callable[[], ArrayLike]
Values: TypeAlias = ArrayLike | Callable[[], ArrayLike]

# Manim inspects each updater's signature on each frame, which is slow unless it is preset.
_SIGNATURE = inspect.signature(lambda mobject: None)


class Shared:
    """Not copied when Manim copies the mobject that holds it."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Drawn(Shared):
    def __init__(self, key: object) -> None:
        self.key = key


def read(value: Live[T]) -> T:
    return value() if callable(value) else value


def read_pair(pair: Pair) -> tuple[float, float]:
    both: Any = pair() if callable(pair) else pair
    first, second = both
    return float(read(first)), float(read(second))


def array_reader(values: Values) -> Callable[[], Array]:
    if callable(values):
        return lambda: np.asarray(values(), float)
    fixed = np.array(values, float)
    return lambda: fixed


def keep_drawn(mobject: M, inputs: Callable[[M], tuple[Any, ...]], draw: Callable[..., None]) -> M:
    """Call `draw(mobject, *inputs(mobject))` now, and on each frame where the inputs differ.

    `draw` changes only the family of the mobject passed to it, which may be a copy.
    """
    slot = f"_drawn_{len(mobject.updaters)}"

    def update(target: Any) -> None:
        values = inputs(target)
        key = [v.tobytes() if isinstance(v, np.ndarray) else v for v in values]
        drawn = target.__dict__.get(slot)
        if drawn is None or drawn.key != key:
            draw(target, *values)
            setattr(target, slot, _Drawn(key))

    update.__signature__ = _SIGNATURE  # type: ignore[attr-defined]
    mobject.add_updater(update)
    update(mobject)
    return mobject
