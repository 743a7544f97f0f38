"""Follows docs/tutorial.md block by block, as a reader would."""

import os
import re
import shlex
from pathlib import Path

from lecturekit.deliver.manifest import Manifest
from tests.build.conftest import lecture  # noqa: F401
from tests.build.small_course import edit

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"^([^\n]+)\n\n```(\w+)\n(.*?)```", re.DOTALL | re.MULTILINE)


def run(command, lecture):  # noqa: F811
    match shlex.split(command):
        case ["cd", folder]:
            os.chdir(folder)
        case ["rm", file]:
            Path(file).unlink()
        case ["lecture", "preview", address]:  # it never ends, and has its own tests
            lesson, scene = address.split("/")
            assert list(Path(lesson).glob(f"*_{scene}.py"))
        case ["lecture", *arguments]:
            return lecture(*arguments).text
        case _:
            raise AssertionError(f"cannot follow {command!r}")
    return ""


def change(file, instruction, language, code):
    if language == "diff":
        for hunk in code.split("\n\n"):
            edit(file, *("\n".join(re.findall(f"^[{sign}](.*)", hunk, re.M)) for sign in "-+"))
    elif instruction.startswith("Add to the end"):
        file.write_text(f"{file.read_text()}\n{code}")
    else:
        assert file.exists() == instruction.startswith("Replace")
        file.write_text(code)


def test_the_tutorial_ends_in_a_lesson_without_faults(lecture):  # noqa: F811
    page = PAGE.read_text("utf-8")
    blocks = BLOCK.findall(page)
    assert 2 * len(blocks) == page.count("```")
    printed = ""
    for instruction, language, code in blocks:
        if language == "sh":
            printed = "".join(run(command, lecture) for command in code.splitlines())
        elif language == "text":
            assert code in printed
        else:
            change(Path(re.search(r"`(\S+\.py)`", instruction)[1]), instruction, language, code)

    assert ": no faults" in printed
    assert all(Path(path).exists() for path in re.findall(r"`(media/\S+)`", page))
    manifest = Manifest.model_validate_json(Path("media/draft/welcome/lesson.json").read_bytes())
    assert manifest.faults == []
    assert manifest.lines[-1].text == "At its highest, it was 7.3 metres above you."
