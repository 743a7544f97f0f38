import pytest
from playwright.sync_api import expect

from lecturekit.course.study import Formula, Math
from lecturekit.deliver.site import write_site
from tests.browser import DESKTOP, PHONE, browser, page  # noqa: F401
from tests.deliver.samples import (
    AWKWARD,
    SCRIPT,
    STUDY,
    build,
    course_of,
    programme_of,
    write_playable_video,
)

pytestmark = pytest.mark.slow
WIDE = Formula(name="w" * 90, math=Math(" + ".join(["x_i^2"] * 30)), meaning="Wide.")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("it's a #site")
    course = course_of(root, colors={"theme": "light", "background": "#fffff0"})
    script = {chapter: texts * 2 for chapter, texts in SCRIPT.items()} | {"End": [AWKWARD]}
    study = STUDY.model_copy(update={"formulas": [*STUDY.formulas, WIDE]})
    programme = programme_of(course, script, study=study)
    write_playable_video(build(programme, root / "hd") / "coins.mp4", programme.duration)
    return write_site(course, root / "hd", None), programme


@pytest.fixture
def programme(site):
    return site[1]


@pytest.fixture
def lesson(site, page):  # noqa: F811
    page.goto(site[0].as_uri())
    page.get_by_role("link", name="What is likelihood?").click()
    page.wait_for_function("document.querySelector('video')?.readyState > 0")
    return page


def seek(tab, seconds):
    tab.locator("video").evaluate("(video, time) => { video.currentTime = time }", seconds)


def position(tab):
    return tab.locator("video").evaluate("video => { video.pause(); return video.played.start(0) }")


def test_captions_show_from_disk_as_plain_text(lesson, programme):
    seek(lesson, programme.lines[-1].start + 0.3)
    shown = lesson.wait_for_function("""() => {
        const [track] = document.querySelector("video").textTracks;
        return track.mode == "showing" && track.activeCues?.[0]?.getCueAsHTML().textContent;
    }""")
    assert shown.json_value().replace("\n", " ") == AWKWARD


def test_transcript_and_chapters_follow_the_video(lesson, programme):
    seek(lesson, programme.lines[-2].start + 1)
    current = lesson.locator(".lines [aria-current]")
    expect(current).to_contain_text(programme.lines[-2].text)
    expect(lesson.locator(".chapters [aria-current]")).to_contain_text("Why take the log")
    line, panel = current.bounding_box(), lesson.locator(".lines").bounding_box()
    assert panel["y"] <= line["y"] <= panel["y"] + panel["height"] - line["height"]
    assert lesson.evaluate("scrollY") == 0


def test_a_click_on_a_chapter_plays_from_there(lesson, programme):
    lesson.get_by_role("link", name="The likelihood curve").click()
    lesson.wait_for_function("document.querySelector('video').played.length")
    assert position(lesson) == pytest.approx(programme.chapters[1].start, abs=0.1)


def test_the_keyboard_alone_seeks_and_answers(lesson, programme):
    lesson.locator(".chapters a").last.focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "Enter"):
        lesson.keyboard.press(key)
    lesson.wait_for_function("document.querySelector('video').played.length")
    assert position(lesson) == pytest.approx(programme.lines[2].start, abs=0.1)

    lesson.keyboard.press("Tab")
    expect(lesson.locator(".choices button").first).to_be_focused()
    lesson.keyboard.press("Space")
    expect(lesson.get_by_role("status")).not_to_be_empty()


def test_a_check_explains_itself_only_once_it_is_right(lesson):
    explanation = lesson.get_by_text("The flips have happened")
    lesson.get_by_role("button", name="The area under").click()
    expect(lesson.get_by_role("status")).to_contain_text("Not that one")
    expect(explanation).to_be_hidden()
    lesson.get_by_role("button", name="The data").click()
    expect(lesson.get_by_role("status")).to_have_text("Right.")
    expect(explanation).to_be_visible()


def test_formulas_are_named_and_the_course_colours_apply(lesson):
    expect(lesson.get_by_role("img", name="p hat equals k over n")).to_be_visible()
    expect(lesson.locator("body")).to_have_css("background-color", "rgb(255, 255, 240)")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_page_scrolls_sideways(lesson, size):
    lesson.set_viewport_size(size)
    assert lesson.evaluate("document.documentElement.scrollWidth") <= size["width"]
    lesson.go_back()
    assert lesson.evaluate("document.documentElement.scrollWidth") <= size["width"]
