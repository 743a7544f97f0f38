"""Which letter is being said in each 20 ms of a recording, by wav2vec 2.0.

The network is small enough to run in NumPy, which spares users a multi-gigabyte PyTorch.
"""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[np.float32]

RATE = 16_000
STRIDES = (5, 2, 2, 2, 2, 2, 2)
HOP = 320  # their product
FRAME = HOP / RATE
LAYERS, HEADS, POSITION_GROUPS = 12, 12, 16
CHUNK, CONTEXT = 700 * HOP, 75 * HOP  # attention is quadratic, and it learnt on short clips
LETTERS = "_etaonihsrdlumwcfgypbvkxjqz"  # the columns of the result; "_" is no letter
LETTER_OUTPUTS = [*range(5, 27), *range(28, 32)]
OTHER_OUTPUTS = [0, 1, 2, 3, 4, 27]  # padding, markers, the gap between words, the apostrophe
FLOOR = -10.0  # it is overconfident: no one frame may count for more than this


class Recogniser:
    def __init__(self, weights: Path) -> None:
        from safetensors.numpy import load_file

        self.weights: dict[str, Array] = {
            name.removeprefix("wav2vec2."): values for name, values in load_file(weights).items()
        }

    def letter_scores(self, samples: Array) -> Array:
        """Log-probabilities by frame and letter, relative to each frame's likeliest."""
        padded = np.pad(samples, (0, 2 * HOP))
        chunks = []
        for start in range(0, len(samples), CHUNK):
            first = max(start - CONTEXT, 0)
            logits = self.logits(padded[first : start + CHUNK + CONTEXT])
            chunks.append(logits[(start - first) // HOP :][: CHUNK // HOP])
        logits = np.concatenate(chunks)
        scores = np.column_stack([logits[:, OTHER_OUTPUTS].max(axis=1), logits[:, LETTER_OUTPUTS]])
        return np.asarray(np.maximum(scores - scores.max(axis=1, keepdims=True), FLOOR))

    def logits(self, samples: Array) -> Array:
        x = self._features(_standardised(samples, axis=0, epsilon=1e-7))
        x = self._norm("feature_projection.layer_norm", x)
        x = self._linear("feature_projection.projection", x)
        x = self._norm("encoder.layer_norm", x + self._positions(x))
        for layer in (f"encoder.layers.{n}" for n in range(LAYERS)):
            x = self._norm(f"{layer}.layer_norm", x + self._attention(f"{layer}.attention", x))
            wide = _gelu(self._linear(f"{layer}.feed_forward.intermediate_dense", x))
            x = x + self._linear(f"{layer}.feed_forward.output_dense", wide)
            x = self._norm(f"{layer}.final_layer_norm", x)
        return self._linear("lm_head", x)

    def _features(self, samples: Array) -> Array:
        x = samples[:, None]
        for n, stride in enumerate(STRIDES):
            layer = f"feature_extractor.conv_layers.{n}"
            x = _convolve(x, self.weights[f"{layer}.conv.weight"], stride)
            x = _gelu(self._norm(f"{layer}.layer_norm", x, axis=0) if n == 0 else x)
        return x

    def _positions(self, x: Array) -> Array:
        direction, size, bias = (
            self.weights[f"encoder.pos_conv_embed.conv.{part}"]
            for part in ("weight_v", "weight_g", "bias")
        )
        kernel = size * direction / np.sqrt(np.square(direction).sum(axis=(0, 1)))
        reach = kernel.shape[2] // 2
        inputs = np.split(np.pad(x, ((reach, reach - 1), (0, 0))), POSITION_GROUPS, axis=1)
        groups = map(_convolve, inputs, np.split(kernel, POSITION_GROUPS))
        return _gelu(np.hstack(list(groups)) + bias)

    def _attention(self, name: str, x: Array) -> Array:
        query, key, value = (
            self._linear(f"{name}.{part}_proj", x).reshape(len(x), HEADS, -1).swapaxes(0, 1)
            for part in "qkv"
        )
        affinity = (query * query.shape[2] ** -0.5) @ key.swapaxes(1, 2)
        # The floor keeps denormal numbers, which are very slow, out of the product.
        shares = np.exp(np.maximum(affinity - affinity.max(axis=2, keepdims=True), -40))
        mixed = shares @ value / shares.sum(axis=2, keepdims=True)
        return self._linear(f"{name}.out_proj", mixed.swapaxes(0, 1).reshape(x.shape))

    def _linear(self, name: str, x: Array) -> Array:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _norm(self, name: str, x: Array, axis: int = 1) -> Array:
        x = _standardised(x, axis, epsilon=1e-5)
        x *= self.weights[f"{name}.weight"]
        x += self.weights[f"{name}.bias"]
        return x


def _standardised(x: Array, axis: int, epsilon: float) -> Array:
    centred: Array = x - x.mean(axis=axis, keepdims=True)
    centred /= np.sqrt(np.square(centred).mean(axis=axis, keepdims=True) + epsilon)
    return centred


def _convolve(x: Array, kernel: Array, stride: int = 1) -> Array:
    """`x` is (time, channel in) and `kernel` is (channel out, channel in, tap)."""
    windows = sliding_window_view(x, kernel.shape[2], axis=0)[::stride].swapaxes(1, 2)
    rows = np.ascontiguousarray(windows).reshape(len(windows), -1)
    return np.asarray(rows @ kernel.swapaxes(1, 2).reshape(len(kernel), -1).T)


def _gelu(x: Array) -> Array:
    """In place, a block at a time so that it stays in the processor's cache."""
    for block in np.array_split(x, x.size // 2**15 + 1):
        block *= 0.5 + 0.5 * np.tanh(block * (0.7978845608 + 0.0356774081 * block * block))
    return x
