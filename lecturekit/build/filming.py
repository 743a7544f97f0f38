"""Run one scene, inside its own process, and keep what its job asks for."""

import io
import pickle
from collections.abc import Callable
from dataclasses import replace

import srt
from manim import Scene
from PIL import Image

from lecturekit.build.cache import Cache
from lecturekit.build.jobs import Film, Job, Task
from lecturekit.checks.inspector import Inspector
from lecturekit.deliver.storyboard import panels
from lecturekit.errors import LectureError
from lecturekit.render.direct import DirectRenderer
from lecturekit.render.footage import Footage, Track
from lecturekit.render.observe import Snapshot
from lecturekit.render.paint import paint_still
from lecturekit.render.recorder import Recorder
from lecturekit.render.renderer import Renderer
from lecturekit.render.segments import content_key
from lecturekit.render.sound import encode_track
from lecturekit.timeline import Narration


class _Keeper(Inspector):
    """Checks, and keeps the snapshots for a storyboard."""

    def __init__(self) -> None:
        super().__init__()
        self.kept_snapshots: list[Snapshot] = []

    def on_snapshot(self, snapshot: Snapshot) -> None:
        super().on_snapshot(snapshot)
        self.kept_snapshots.append(snapshot)


def film(scene: Scene, job: Job, cache: Cache, emit: Callable[[str, bytes], None]) -> Film:
    encodes = job.task is Task.FILM
    inspector: Inspector | None = None
    if job.task is Task.INSPECT:
        inspector = _Keeper()
    elif encodes and not job.standalone:
        inspector = Inspector()
    scene.skip_animations |= job.task in (Task.SCRIPT, Task.STILL)
    renderer: Renderer
    if job.needs_pixels:
        renderer = DirectRenderer(scene, job.root, inspector, cache.put if encodes else None)
    else:
        renderer = Recorder(scene, job.root, inspector, emit if encodes else None)
    scene.render()

    clips = renderer.clips()
    narration = getattr(scene, "narration", None)
    narration = narration if isinstance(narration, Narration) else Narration()
    result = Film(renderer.time if job.task is Task.SCRIPT else renderer.seconds, narration)
    if inspector and job.lesson:
        if not renderer.frames:
            raise LectureError(f"{job.name} plays nothing, so it has no place in a lesson")
        findings = inspector.findings(narration, job.lesson.lexicon, result.seconds)
        result = replace(result, findings=findings)
    if isinstance(inspector, _Keeper):
        stills = panels(job.file.stem, 0.0, narration, inspector.kept_snapshots, result.findings)
        return replace(result, panels=_store(stills, cache))
    if clips:
        footage = Footage(renderer.format, tuple(clips), _track(renderer, job, cache))
        subtitles = srt.compose(renderer.file_writer.subcaptions)
        return replace(result, footage=footage, subtitles=subtitles)
    if job.task is Task.SCRIPT:
        return result
    return replace(result, picture=_store(_png(renderer, scene), cache))


def _track(renderer: Renderer, job: Job, cache: Cache) -> Track | None:
    sounds = renderer.file_writer.sounds
    if job.standalone and not sounds:
        return None
    layout = "stereo" if job.lesson is None else "mono"
    return Track(_store(encode_track(sounds, renderer.seconds, layout), cache), layout)


def _png(renderer: Renderer, scene: Scene) -> bytes:
    image = Image.fromarray(paint_still(renderer.still(scene), renderer.format))
    opaque = renderer.camera.background_opacity == 1
    (image.convert("RGB") if opaque else image).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _store(value: object, cache: Cache) -> str:
    key = content_key(pickle.dumps(value))
    cache.put(key, value)
    return key
