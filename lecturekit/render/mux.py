"""Join encoded scenes into one MP4 by copying their packets."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from pathlib import Path
from typing import Any, Protocol

import av
from av.stream import Stream

from lecturekit.render import h264, sound
from lecturekit.render.footage import Footage
from lecturekit.render.sound import PACKET_SAMPLES
from lecturekit.speech.speaker import SAMPLE_RATE

Load = Callable[[str], Any]  # the packets stored under a key
Timed = tuple[float, "av.Packet[Any]"]


class Chapter(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def start(self) -> float: ...
    @property
    def end(self) -> float: ...


def write_mp4(
    path: Path,
    scenes: Sequence[Footage],
    load: Load,
    *,
    title: str,
    chapters: Sequence[Chapter] = (),
) -> None:
    """All scenes must share a format, and either all have a track or none."""
    format, track = scenes[0].format, scenes[0].track
    options = {"movflags": "+faststart"}
    with av.open(f"file:{path}", "w", format="mp4", container_options=options) as container:
        container.metadata["title"] = title
        picture = container.add_stream("libx264", rate=format.fps)
        h264.configure(picture.codec_context, format)
        streams = [_picture_packets(scenes, load, picture)]
        if track:
            audio = container.add_stream("aac", rate=SAMPLE_RATE)
            sound.configure(audio.codec_context, track.layout)
            streams.append(_sound_packets(scenes, load, audio))
        container.set_chapters(
            [
                {
                    "id": number,
                    "start": round(chapter.start * 1000),
                    "end": round(chapter.end * 1000),
                    "time_base": Fraction(1, 1000),
                    "metadata": {"title": chapter.title},
                }
                for number, chapter in enumerate(chapters)
            ]
        )
        for _, packet in heapq.merge(*streams, key=lambda timed: timed[0]):
            container.mux_one(packet)


def _picture_packets(scenes: Sequence[Footage], load: Load, stream: Stream) -> Iterator[Timed]:
    format = scenes[0].format
    tick, fps = 1 / format.fps, float(format.fps)
    packets = (
        packet
        for scene in scenes
        for clip in scene.clips
        for packet in h264.held(load(clip.key), clip.hold, format)
    )
    for frame, (data, is_keyframe) in enumerate(packets):
        yield frame / fps, _packet(data, stream, frame, 1, tick, is_keyframe)


def _sound_packets(scenes: Sequence[Footage], load: Load, stream: Stream) -> Iterator[Timed]:
    """Each scene's sound starts on the packet nearest its first frame: within 11 ms, always."""
    tick = Fraction(1, SAMPLE_RATE)
    frame_starts = [0, *accumulate(scene.frames for scene in scenes)]
    starts = [round(frame / scenes[0].format.fps * SAMPLE_RATE) for frame in frame_starts]
    lead_ins = [round(start / PACKET_SAMPLES) - 1 for start in starts[:-1]]
    ends = [*lead_ins[1:], -(-starts[-1] // PACKET_SAMPLES)]
    for scene, first, end in zip(scenes, lead_ins, ends, strict=True):
        assert scene.track
        for number, data in zip(range(first, end), load(scene.track.key), strict=False):
            at = number * PACKET_SAMPLES
            length = min(PACKET_SAMPLES, starts[-1] - at)
            yield at / SAMPLE_RATE, _packet(data, stream, at, length, tick, True)


def _packet(
    data: bytes, stream: Stream, at: int, length: int, tick: Fraction, is_keyframe: bool
) -> "av.Packet[Any]":
    packet: av.Packet[Any] = av.Packet(data)
    packet.stream, packet.time_base = stream, tick
    packet.pts = packet.dts = at
    packet.duration, packet.is_keyframe = length, is_keyframe
    return packet
