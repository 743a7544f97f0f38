"""`lecture preview`, in a real browser."""

import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from tests.browser import browser, page  # noqa: F401
from tests.build.small_course import edit

ROW = "scenes/dots/01_row.py"
CENTRE_PIXEL = """() => {
    const context = new OffscreenCanvas(854, 480).getContext("2d");
    context.drawImage(document.querySelector("video"), 0, 0);
    return [...context.getImageData(427, 240, 1, 1).data.slice(0, 3)];
}"""


@pytest.fixture
def address(build):
    command = [sys.executable, "-m", "lecturekit", "preview", "dots/row", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.kill()


def save(page, old, new):  # noqa: F811
    shown = page.get_attribute("video", "data-draft")
    edit(ROW, old, new)
    page.wait_for_function("shown => video.dataset.draft !== shown", arg=shown)


@pytest.mark.slow
def test_the_page_follows_saves_and_keeps_its_place(address, page):  # noqa: F811
    page.goto(address)
    page.wait_for_selector("video[data-draft]")
    page.wait_for_function("video.textTracks[0].cues?.[0]?.text === 'Here are 3 dots.'")
    page.evaluate("video.muted = true; video.play()")
    page.wait_for_function("video.webkitAudioDecodedByteCount > 0 && video.currentTime > 0.2")
    place = page.evaluate("video.pause(), video.currentTime = video.duration - 0.5")

    save(page, "palette.DATA", "'#FF0000'")
    assert page.evaluate("video.currentTime") == pytest.approx(place, abs=0.01)
    assert page.evaluate(CENTRE_PIXEL) == pytest.approx([255, 0, 0], abs=12)

    edit(ROW, "buff=GAP", "buff=int('<b>')")
    page.get_by_role("alert").get_by_text("dots/01_row.py:12: ValueError").wait_for()
    assert "'<b>'" in page.get_by_role("alert").inner_text()

    save(page, "buff=int('<b>')", "buff=6.5")
    page.get_by_role("listitem").get_by_text("dots/01_row.py:12").first.wait_for()
    assert page.get_by_role("alert").count() == 0
    page.get_by_role("status").get_by_text("to look at").wait_for()
    page.set_viewport_size({"width": 1366, "height": 600})
    assert page.get_by_role("listitem").first.bounding_box()["y"] < 560


def test_the_server_answers_only_to_loopback_names(address):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address) as reply:
        assert b"<video" in reply.read()
    with pytest.raises(urllib.error.HTTPError, match="403") as refusal:
        direct.open(urllib.request.Request(f"{address}video", headers={"Host": "other.example"}))
    refusal.value.close()
