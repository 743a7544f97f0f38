#!/usr/bin/env python3
"""Draw each picture of docs/gallery.md from the lines beside it. Name some to draw only those."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "gallery.md"
PICTURES = ROOT / "media" / "readme" / "gallery"
SIZE = 640, 360
COURSE = 'title = "Gallery"\n[lessons.figures]\ntitle = "Figures"\n'
_ENTRY = re.compile(r"/gallery/(\w+)\.webp\)\s+```python\n(.*?)```", re.DOTALL)


def snippets() -> dict[str, str]:
    """The lines under each picture, by the picture's name."""
    return dict(_ENTRY.findall(PAGE.read_text("utf-8")))


def scenes_source() -> str:
    """A module with the page's imports, and a scene named after each picture."""
    imports = PAGE.read_text("utf-8").split("```python\n")[1].split("```")[0]
    return imports + "".join(
        f"\nclass {name}_scene(LectureScene):\n    def construct(self):\n{indent(lines, 8 * ' ')}"
        for name, lines in snippets().items()
    )


def main(names: list[str]) -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "course", "figures", "01_all.py")
        file.parent.mkdir(parents=True)
        file.write_text(scenes_source(), "utf-8")
        (file.parents[1] / "course.toml").write_text(COURSE, "utf-8")
        render = [sys.executable, "-m", "lecturekit", "render", "--out", f"{scratch}/out"]
        subprocess.run([*render, file, *(f"{name}_scene" for name in names)], check=True)
        for name in names:
            with Image.open(Path(scratch, "out", f"{name}_scene.png")) as still:
                small = still.convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
            small.save(PICTURES / f"{name}.webp", quality=90, method=6)


if __name__ == "__main__":
    main(sys.argv[1:] or list(snippets()))
