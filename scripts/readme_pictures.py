"""Cut the README's pictures from the built course. Run `scripts/build.py` first."""

import sys
from collections.abc import Iterator
from pathlib import Path

import av
from PIL import Image

from lecturekit.course.folder import bundled_course, load_course
from lecturekit.deliver.manifest import THUMBNAIL_FILE, Manifest

MEDIA = Path(__file__).resolve().parents[1] / "media"
SIZE = 480, 270
FPS, SECONDS = 12, 6
# The words at which each centrepiece begins, and how many seconds of it to show, sped up.
CENTREPIECES = {
    "likelihood": ("Here come", 36),
    "darts": ("Now start again", 27),
    "kl": ("Now turn the dial", 15),
    "gamma": ("Turn the rate until", 36),
}


def frames(video: Path, start: float, seconds: float) -> Iterator[Image.Image]:
    step = seconds / (FPS * SECONDS)
    due = start
    with av.open(video) as container:
        container.seek(int(start * av.time_base))
        for frame in container.decode(video=0):
            if frame.time >= start + seconds:
                return
            if frame.time >= due:
                due += step
                yield Image.fromarray(frame.to_ndarray(format="rgb24")).reduce(
                    frame.width // SIZE[0]
                )


def main() -> None:
    (target := MEDIA / "readme").mkdir(parents=True, exist_ok=True)
    for lesson in load_course(bundled_course()).lessons():
        folder = MEDIA / "hd" / lesson.id
        if (manifest := Manifest.load(folder)) is None:
            sys.exit(f"{lesson.id} is not built at hd: run scripts/build.py")
        with Image.open(folder / THUMBNAIL_FILE) as thumbnail:
            still = thumbnail.resize(SIZE, Image.Resampling.LANCZOS)
        still.save(target / f"{lesson.id}-still.webp", quality=85)
        if lesson.id in CENTREPIECES:
            words, seconds = CENTREPIECES[lesson.id]
            starts = [line.start for line in manifest.lines if words in line.text]
            if not starts:
                sys.exit(f"no line of {lesson.id} holds {words!r}: update CENTREPIECES")
            first, *rest = frames(folder / f"{lesson.id}.mp4", starts[0], seconds)
            moving = target / f"{lesson.id}.webp"
            first.save(moving, append_images=rest, duration=1000 // FPS, loop=0, quality=70)


if __name__ == "__main__":
    main()
