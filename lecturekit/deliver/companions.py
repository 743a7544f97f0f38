"""The text files that go with a lesson's video."""

import re
from pathlib import Path

from lecturekit.deliver.captions.formats import srt, vtt
from lecturekit.deliver.captions.phrases import phrases
from lecturekit.deliver.captions.rules import CHARACTERS_A_SECOND
from lecturekit.deliver.captions.timing import timed
from lecturekit.deliver.manifest import DESCRIPTION_FILE, TRANSCRIPT_FILE
from lecturekit.deliver.programme import Programme, clock
from lecturekit.files import write_whole

FEWEST_CHAPTERS = 3
ANGLE_TWINS = str.maketrans("<>", "＜＞")
LEADING_TIME = re.compile(r"^(\s*\d+):(?=\d\d)", re.MULTILINE)
MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#&$~|]")


def write_companions(programme: Programme, folder: Path) -> list[str]:
    """Write captions, description and transcript. Returns the faults that could not be avoided."""
    if programme.study:
        # The site is written after the lesson is in place, too late to refuse it cleanly.
        from lecturekit.deliver.site.formulas import check_maths  # loads Typst

        check_maths(programme.study, programme.lesson.id)
    captions = timed(phrases(programme.lines), programme.duration)
    write_whole(folder / f"{programme.lesson.id}.srt", srt(captions))
    write_whole(folder / f"{programme.lesson.id}.vtt", vtt(captions))
    write_whole(folder / DESCRIPTION_FILE, description(programme))
    write_whole(folder / TRANSCRIPT_FILE, transcript(programme))
    if rushed := [caption for caption in captions if caption.rushed]:
        return [
            f"from {clock(rushed[0].start_ms / 1000)}, {len(rushed)} captions cannot keep up with "
            f"the speech at {CHARACTERS_A_SECOND} characters a second; slow it or add pauses"
        ]
    return []


def description(programme: Programme) -> str:
    chapters = [f"{clock(chapter.start)} {chapter.title}" for chapter in programme.chapters]
    settings = programme.lesson.settings
    paragraphs = [_not_a_chapter(settings.summary.strip() or settings.title)]
    if len(chapters) >= FEWEST_CHAPTERS:
        paragraphs.append("\n".join(["Chapters", *chapters]))
    if programme.credits:
        paragraphs.append(_not_a_chapter("\n".join(["Credits", *programme.credits])))
    return without_angles("\n\n".join(paragraphs)) + "\n"


def without_angles(text: str) -> str:
    """YouTube refuses `<` and `>`, but takes their full-width twins."""
    return text.translate(ANGLE_TWINS)


def transcript(programme: Programme) -> str:
    blocks = [f"# {_markdown(programme.lesson.settings.title)}"]
    chapters = list(programme.chapters) if len(programme.chapters) > 1 else []
    for line in programme.lines:
        while chapters and chapters[0].start <= line.start:
            blocks.append(f"## {_markdown(chapters.pop(0).title)}")
        blocks.append(f"**{clock(line.start)}** {_markdown(line.text)}")
    return "\n\n".join(blocks) + "\n"


def _not_a_chapter(text: str) -> str:
    # A stray line that opens with a time would spoil YouTube's reading of the chapter list.
    return LEADING_TIME.sub(r"\1∶", text)


def _markdown(text: str) -> str:
    return MARKDOWN_MARK.sub(r"\\\g<0>", " ".join(text.split()))
