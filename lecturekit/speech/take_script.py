"""The words that a take was first accepted with, kept beside it.

Listening can miss a small change, such as fifteen to fifty. Comparing texts cannot.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from lecturekit.errors import LectureError
from lecturekit.files import file_digest, write_whole
from lecturekit.speech.text import spoken
from lecturekit.timeline import Line

SUFFIX = ".txt"


def hold_to_script(take: Path, lines: Sequence[Line]) -> None:
    """Note the script of a new take; refuse an old take whose script has changed since."""
    file = take.with_name(take.name + SUFFIX)
    heading = f"# What the recording {file_digest(take)} says"
    noted = file.read_text("utf-8-sig", errors="replace").splitlines() if file.is_file() else []
    if noted[:1] != [heading]:
        write_whole(file, "\n".join([heading, *(spoken(line.source) for line in lines), ""]))
        return
    said = _words(" ".join(noted[1:]))
    for number, line in enumerate(lines, 1):
        wanted = _words(spoken(line.source))
        length = len(wanted) if number < len(lines) else len(said)
        if said[:length] != wanted:
            raise LectureError(
                f'{line.place}: {take.name} does not match this line: "{line.text}"\n'
                f'It was recorded for "{" ".join(said[:length])}"\n'
                f"Record the scene again or undo the change. If the take does say this, "
                f"delete {file.name} beside it."
            )
        said = said[length:]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
