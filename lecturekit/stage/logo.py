"""The course's logo, as a picture with one pixel for each that it covers."""

from io import BytesIO
from pathlib import Path

import numpy as np
import typst
from manim import RIGHT, ImageMobject, config
from PIL import Image, ImageOps

from lecturekit.errors import LectureError
from lecturekit.stage.regions import Regions
from lecturekit.stage.typesetting import draw_svg


def logo(file: Path) -> ImageMobject:
    pixels_a_unit = config.pixel_height / config.frame_height
    width, height = (
        max(1, round(side * pixels_a_unit)) for side in (Regions.logo.width, Regions.logo.height)
    )
    try:
        # Manim's own reader leaves out an SVG's text, gradients and clipping.
        is_svg = file.suffix.lower() == ".svg"
        source = BytesIO(draw_svg(file.read_text("utf-8-sig"), 4 * height)) if is_svg else file
        with Image.open(source) as opened:
            whole = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, UnicodeError, typst.TypstError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or error
        raise LectureError(f"cannot read the logo {file}: {reason}") from None
    # Manim shrinks a picture without averaging, which breaks up thin strokes.
    inked = whole.crop(whole.getbbox())
    scale = min(width / inked.width, height / inked.height)
    size = max(1, round(inked.width * scale)), max(1, round(inked.height * scale))
    picture = ImageMobject(np.asarray(inked.resize(size, Image.Resampling.LANCZOS)))
    return Regions.logo.place(picture.scale_to_fit_height(size[1] / pixels_a_unit), RIGHT)
