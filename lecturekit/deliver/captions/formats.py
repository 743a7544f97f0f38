"""SRT and WebVTT. Subtitle libraries read braces and backslashes as styling; here they are text."""

import html
import re
from collections.abc import Sequence

from lecturekit.deliver.captions.timing import Caption

# SRT has no escapes. What a player would take for a tag, an entity, a style or a time line
# gives way to its full-width twin; "p < 0.5" stays as it is.
SRT_MARKUP = re.compile(r"<(?=[A-Za-z/]|[^<]*>)|(?<=--)>|&(?=#?\w+;)|\{(?=\\|\w:)|\\(?=[Nnh])")
FULL_WIDTH = 0xFEE0


def srt(captions: Sequence[Caption]) -> str:
    return "".join(
        f"{number}\n{_times(caption, ',')}\n{_srt_text(caption)}\n\n"
        for number, caption in enumerate(captions, 1)
    )


def vtt(captions: Sequence[Caption]) -> str:
    cues = (f"{_times(caption, '.')}\n{_vtt_text(caption)}\n\n" for caption in captions)
    return "WEBVTT\n\n" + "".join(cues)


def _srt_text(caption: Caption) -> str:
    return SRT_MARKUP.sub(lambda mark: chr(ord(mark[0]) + FULL_WIDTH), "\n".join(caption.rows))


def _vtt_text(caption: Caption) -> str:
    return html.escape("\n".join(caption.rows), quote=False)


def _times(caption: Caption, point: str) -> str:
    return " --> ".join(
        f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}{point}{ms % 1000:03}"
        for ms in (caption.start_ms, caption.end_ms)
    )
