"""Decide which pages and files the site has, and write those that changed."""

import re
from dataclasses import dataclass
from pathlib import Path

from lecturekit.course.folder import COURSE_FILE, Course
from lecturekit.deliver.manifest import Manifest
from lecturekit.errors import LectureError
from lecturekit.files import digest, file_digest, write_whole

HERE = Path(__file__).parent
FONTS = HERE.parents[1] / "stage" / "fonts"
INDEX_PAGE = "index.html"
# Lessons' folders lie beside it, and no lesson's id has a dot.
ASSETS = "site.files"
KEY = re.compile(rb'<meta name="generator" content="likelihood-lectures (\w+)">')


@dataclass(frozen=True)
class Entry:
    """A built lesson, as other pages link to it."""

    id: str
    number: int
    page: str
    title: str
    summary: str
    duration: float


def write_site(course: Course, quality_folder: Path, notebook: Path | None = None) -> Path:
    """Write a page for each lesson built in `quality_folder`. Returns the index page."""
    built = [
        (_entry(number, lesson.id, manifest), manifest)
        for number, lesson in enumerate(course.lessons(), 1)
        if (manifest := Manifest.load(quality_folder / lesson.id))
    ]
    entries = [entry for entry, _ in built]
    logo = _logo(course)
    shared = {
        "course": course.settings.model_dump(include={"title", "summary", "credits", "colors"}),
        "assets": ASSETS,
        "logo": logo and logo.name,
        "notebook": notebook and notebook.name,
        # Pages are made by this package alone, so its files are part of what they depend on.
        "sources": [file_digest(f) for f in sorted([*HERE.glob("*.py"), *HERE.glob("*/*.html")])],
    }
    files = [*(HERE / "static").iterdir(), *FONTS.glob("*.*"), logo, notebook]
    _mirror([file for file in files if file], quality_folder / ASSETS)
    for n, (entry, manifest) in enumerate(built):
        captions = quality_folder / entry.id / f"{entry.id}.vtt"
        _write_page(
            quality_folder / entry.page,
            "lesson.html",
            **shared,
            entry=entry,
            lesson=manifest,
            captions=captions.read_text("utf-8") if captions.is_file() else "",
            previous=entries[n - 1] if n else None,
            following=entries[n + 1] if n + 1 < len(entries) else None,
        )
    _write_page(quality_folder / INDEX_PAGE, "index.html", **shared, entries=entries)

    current = {INDEX_PAGE, *(entry.page for entry in entries)}
    for page in quality_folder.glob("*.html"):
        if page.name not in current and _key_of(page):
            page.unlink(missing_ok=True)
    return quality_folder / INDEX_PAGE


def _entry(number: int, name: str, manifest: Manifest) -> Entry:
    page = f"{name}.lesson.html" if name.lower() == "index" else f"{name}.html"
    return Entry(name, number, page, manifest.title, manifest.summary, manifest.duration)


def _logo(course: Course) -> Path | None:
    if not course.settings.logo:
        return None
    logo = course.root / course.settings.logo
    if not logo.is_file():
        raise LectureError(f"{course.root / COURSE_FILE}: logo: no file {course.settings.logo!r}")
    return logo


def _mirror(files: list[Path], folder: Path) -> None:
    for file in files:
        content, copy = file.read_bytes(), folder / file.name
        if not copy.is_file() or copy.read_bytes() != content:
            write_whole(copy, content)


def _write_page(page: Path, template: str, **values: object) -> None:
    key = digest(values)
    if _key_of(page) != key:
        from lecturekit.deliver.site.pages import render_page  # loads Jinja and Typst

        write_whole(page, render_page(template, key=key, **values))


def _key_of(page: Path) -> str | None:
    """The key of what a page of ours was made from; None for any other file."""
    found = KEY.search(page.read_bytes()) if page.is_file() else None
    return found[1].decode() if found else None
