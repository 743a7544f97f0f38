"""Sheets of stills: the picture at the end of each spoken line, with any faults outlined."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from lecturekit.checks.finding import Finding
from lecturekit.files import replacing
from lecturekit.render.observe import Snapshot
from lecturekit.render.ops import Format, Frame
from lecturekit.render.paint import paint_still
from lecturekit.timeline import Narration

COLUMNS, ROWS = 2, 3
STILL_WIDTH = 854
GAP = 20
FONT_SIZE, LINE_HEIGHT = 19, 26
PAPER, INK, FAINT_INK, FAULT_INK, OUTLINE = "#f4f4f0", "#16181d", "#555b66", "#b3001b", "#ff3048"
SHEET_NAME = re.compile(r"sheet-\d{2,}\.png")


@dataclass(frozen=True)
class Panel:
    scene: str
    time: float  # in the lesson
    scene_time: float
    text: str
    frame: Frame
    format: Format
    findings: tuple[Finding, ...]


def panels(
    scene_name: str,
    scene_start: float,
    narration: Narration,
    snapshots: Sequence[Snapshot],
    findings: Iterable[Finding],
) -> list[Panel]:
    """A panel for each line's end, and for any other snapshot in which something was found."""
    if not snapshots:
        return []
    found: dict[int, list[Finding]] = {}
    for finding in findings:
        found.setdefault(_snapshot_for(finding, snapshots), []).append(finding)
    lines = iter(narration.lines)
    result = []
    for index, snapshot in enumerate(snapshots):
        time = snapshot.time
        if snapshot.ends_line:
            line = next(lines, None)
        elif index in found:
            line = next((each for each in narration.lines if each.start <= time < each.end), None)
        else:
            continue
        text = line.text if line else ""
        faults = tuple(found.get(index, ()))
        result.append(
            Panel(
                scene_name, scene_start + time, time, text, snapshot.frame, snapshot.format, faults
            )
        )
    return result


def write_storyboard(panels: Sequence[Panel], folder: Path) -> list[Path]:
    """Write sheet-01.png and onwards, and remove the further sheets of an earlier storyboard."""
    sheets: list[Path] = []
    for first in range(0, len(panels), COLUMNS * ROWS):
        sheets.append(folder / f"sheet-{len(sheets) + 1:02}.png")
        sheet = _sheet([_card(panel) for panel in panels[first : first + COLUMNS * ROWS]])
        with replacing(sheets[-1]) as scratch:
            sheet.save(scratch, "PNG", compress_level=3)
    for older in folder.glob("sheet-*.png"):
        if SHEET_NAME.fullmatch(older.name) and older not in sheets:
            older.unlink()
    return sheets


def _snapshot_for(finding: Finding, snapshots: Sequence[Snapshot]) -> int:
    """The snapshot in which it was seen; for a fault with no outline, the next end of a line."""
    later = (i for i, each in enumerate(snapshots) if each.ends_line and each.time >= finding.time)
    if not finding.boxes:
        # A line begins at the very time that the one before it ends.
        return next((i for i in later if snapshots[i].time > finding.time), len(snapshots) - 1)
    seen = min(range(len(snapshots)), key=lambda i: (abs(snapshots[i].time - finding.time), -i))
    # A line that ends on the same picture saves a panel.
    return next((i for i in islice(later, 2) if snapshots[i].frame == snapshots[seen].frame), seen)


def _sheet(cards: Sequence[Image.Image]) -> Image.Image:
    rows = [cards[first : first + COLUMNS] for first in range(0, len(cards), COLUMNS)]
    heights = [max(card.height for card in row) + GAP for row in rows]
    sheet = Image.new("RGB", (GAP + COLUMNS * (STILL_WIDTH + GAP), GAP + sum(heights)), PAPER)
    for down, row in enumerate(rows):
        for across, card in enumerate(row):
            sheet.paste(card, (GAP + across * (STILL_WIDTH + GAP), GAP + sum(heights[:down])))
    return sheet


def _card(panel: Panel) -> Image.Image:
    still = _still(panel)
    minutes, seconds = divmod(round(panel.time, 1), 60)
    heading = f"{minutes:.0f}:{seconds:04.1f}   {panel.scene}, at {panel.scene_time:.1f} s"
    paragraphs = [(heading, FAINT_INK), (panel.text, INK)]
    paragraphs += [(f"{n}. {found}", FAULT_INK) for n, found in enumerate(panel.findings, 1)]
    lines = [(line, ink) for text, ink in paragraphs for line in _wrapped(text)]
    top = still.height + 6
    card = Image.new("RGB", (STILL_WIDTH, top + LINE_HEIGHT * len(lines)), PAPER)
    card.paste(still)
    pen = ImageDraw.Draw(card)
    for row, (line, ink) in enumerate(lines):
        pen.text((0, top + row * LINE_HEIGHT), line, ink, _font())
    return card


def _still(panel: Panel) -> Image.Image:
    width, height = STILL_WIDTH, round(STILL_WIDTH * panel.format.height / panel.format.width)
    still = Image.fromarray(paint_still(panel.frame, panel.format)).convert("RGB")
    still = still.resize((width, height), Image.Resampling.LANCZOS)
    pen = ImageDraw.Draw(still)
    for number, finding in enumerate(panel.findings, 1):
        for index, (left, top, right, bottom) in enumerate(finding.boxes):
            # What lies outside the frame is marked at the edge nearest to it.
            x0, x1 = _within(left * width - 4, right * width + 4, width)
            y0, y1 = _within(top * height - 4, bottom * height + 4, height)
            pen.rectangle((x0, y0, x1, y1), outline=OUTLINE, width=2)
            if index == 0:
                name = f"{number} {finding.kind}"
                x = min(x0, width - _font().getlength(name))
                y = y0 - LINE_HEIGHT + 2 if y0 >= LINE_HEIGHT else min(y1, height - LINE_HEIGHT)
                pen.text((x, y), name, "white", _font(), stroke_width=3, stroke_fill=FAULT_INK)
    return still


def _within(low: float, high: float, size: int) -> tuple[float, float]:
    return min(max(low, 0), size - 9), max(min(high, size - 1), 8)


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _font().getlength(f"{lines[-1]} {word}") <= STILL_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@cache
def _font() -> ImageFont.FreeTypeFont:
    # Found from the top package, because importing lecturekit.stage may import Manim.
    path = files("lecturekit") / "stage" / "fonts" / "Inter-Regular.otf"
    return ImageFont.truetype(str(path), FONT_SIZE)
