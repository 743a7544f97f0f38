"""A Piper voice as a repeatable function from phoneme ids to samples and durations."""

from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import onnxruntime
from filelock import FileLock
from numpy.typing import NDArray

from lecturekit.files import replacing
from lecturekit.speech.clips import code_key
from lecturekit.speech.level import Samples
from lecturekit.speech.voices import Voice, voices_folder

NOISE_LENGTH = 131_071  # a prime, so that no two channels of a long sentence get the same noise


class VoiceModel:
    def __init__(self, voice: Voice) -> None:
        code = code_key(("voice_model",), ("onnxruntime",))
        prepared = voices_folder() / "prepared" / f"{voice.key}-{code}.ort"
        try:
            self._session = _open(prepared)
        except Exception:  # missing or damaged; the runtime's errors share no narrower base
            prepared.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(prepared.with_name("lock")):
                self._session = _open_or_prepare(voice, prepared)

    def run(
        self, ids: Sequence[int], noise: float, length: float, jitter: float
    ) -> tuple[Samples, NDArray[np.float64]]:
        """The samples, and the sample at which each id starts and the last one ends."""
        phonemes = np.array([ids], dtype=np.int64)
        random = np.random.default_rng(crc32(phonemes.tobytes()))
        inputs = {
            "input": phonemes,
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([noise, length, jitter], dtype=np.float32),
            "noise": random.standard_normal(NOISE_LENGTH, dtype=np.float32),
            "sid": np.zeros(1, dtype=np.int64),  # the first speaker, where a voice has several
        }
        wanted = {given.name: inputs[given.name] for given in self._session.get_inputs()}
        samples, frames = (output.ravel() for output in self._session.run(None, wanted))
        edges = np.cumulative_sum(frames, dtype=np.float64, include_initial=True)
        return samples, edges * len(samples) / edges[-1]


def _options(level: onnxruntime.GraphOptimizationLevel) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    options.intra_op_num_threads = 1  # scenes run side by side, and sums keep their order
    options.log_severity_level = 4
    return options


def _open(prepared: Path) -> onnxruntime.InferenceSession:
    options = _options(onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL)
    # Using the weights where they lie in the file halves the time to load.
    options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
    options.add_session_config_entry("session.use_ort_model_bytes_for_initializers", "1")
    return onnxruntime.InferenceSession(prepared, options, providers=["CPUExecutionProvider"])


def _open_or_prepare(voice: Voice, prepared: Path) -> onnxruntime.InferenceSession:
    try:
        return _open(prepared)  # another process may have made it while this one waited
    except Exception:
        for outdated in prepared.parent.glob(f"{voice.key}-*"):
            outdated.unlink()
    # Higher levels would tie the file to this machine's processor.
    options = _options(onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED)
    options.add_session_config_entry("session.save_model_format", "ORT")
    with replacing(prepared) as scratch:
        options.optimized_model_filepath = str(scratch)
        onnxruntime.InferenceSession(_patched(voice), options, providers=["CPUExecutionProvider"])
    return _open(prepared)


def _patched(voice: Voice) -> bytes:
    """The model with its durations as an output, and its randomness as an input.

    Turning the noise off would be repeatable too, but makes the voice flat.
    """
    import onnx
    from onnx import helper, numpy_helper
    from piper.patch_voice_with_alignment import add_alignment_output

    model = onnx.load(voice.model)
    graph = model.graph
    del graph.output[1:]  # it may have been patched for Piper already
    add_alignment_output(model)
    graph.input.append(
        helper.make_tensor_value_info("noise", onnx.TensorProto.FLOAT, [NOISE_LENGTH])
    )
    for name, value in {"noise/0": 0, "noise/1": 1, "noise/length": NOISE_LENGTH}.items():
        graph.initializer.append(numpy_helper.from_array(np.array(value, dtype=np.int64), name))
    nodes = []
    for node in graph.node:
        if node.op_type != "RandomNormalLike":
            nodes.append(node)
            continue
        like, out = node.input[0], node.output[0]
        nodes += [
            helper.make_node("Size", [like], [f"{out}/size"]),
            helper.make_node("Shape", [like], [f"{out}/shape"]),
            helper.make_node("Range", ["noise/0", f"{out}/size", "noise/1"], [f"{out}/count"]),
            helper.make_node("Mod", [f"{out}/count", "noise/length"], [f"{out}/index"]),
            helper.make_node("Gather", ["noise", f"{out}/index"], [f"{out}/flat"]),
            helper.make_node("Reshape", [f"{out}/flat", f"{out}/shape"], [out]),
        ]
    del graph.node[:]
    graph.node.extend(nodes)
    return bytes(model.SerializeToString())
