"""A Manim file writer that writes no files, and notes the sounds that a scene adds."""

from pathlib import Path
from typing import Any

from manim import SceneFileWriter, config
from manim.typing import StrPath
from manim.utils.sounds import get_full_sound_file_path

from lecturekit.render.sound import Sound


class SoundLog(SceneFileWriter):
    def init_audio(self) -> None:
        super().init_audio()
        self.sounds: list[Sound] = []
        self.seconds_skipped = 0.0  # Manim's clock runs on through sections that it skips

    def add_sound(
        self, sound_file: StrPath, time: float | None = None, gain: float | None = None, **kw: Any
    ) -> None:
        file = get_full_sound_file_path(sound_file, self.settings.assets_dir)
        if time is not None and time < 0:
            raise ValueError(f"{file.name} would start before the scene does")
        start = max(0.0, (time or 0.0) - self.seconds_skipped)
        self.sounds.append(Sound(file, start, gain or 0.0, kw.get("gain_to_background") or 0.0))

    def add_audio_segment(
        self, new_segment: Any, time: float | None = None, gain_to_background: float | None = None
    ) -> None:
        file = Path(config.media_dir) / f"sound{len(self.sounds)}.wav"
        new_segment.export(file, format="wav").close()
        self.add_sound(file, time, gain_to_background=gain_to_background)

    def is_already_cached(self, hash_invocation: str) -> bool:
        return False

    def begin_animation(self, *args: Any, **kwargs: Any) -> None:
        """Frames go to the renderer's own sink."""

    def end_animation(self, *args: Any, **kwargs: Any) -> None:
        """Frames go to the renderer's own sink."""
