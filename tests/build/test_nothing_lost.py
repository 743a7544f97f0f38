"""Builds that are stopped, killed, starved of disk or run at once."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from lecturekit.build.swap import recover
from tests.build.small_course import as_played, contents, edit

COMMAND = [sys.executable, "-m", "lecturekit", "build", "--quality", "draft", "--jobs", "2"]
ENTRIES = Path("media/.cache/entries")
# Paints a few segments, then waits at the gate for as long as it is shut.
GATED = """
        import os, time
        for turn in range(4):
            self.play(Circle(1 + turn / 4).animate.shift([1, 0, 0]))
        while os.path.exists("shut"):
            time.sleep(0.02)
        self.play(Circle(0.2).animate.shift([1, 0, 0]))
"""


@contextmanager
def start(**kwargs):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(COMMAND, **pipes, text=True, start_new_session=True, **kwargs) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def interrupt(process, workers):
    os.killpg(process.pid, signal.SIGINT)


def kill_build(process, workers):
    process.kill()


def kill_recorder(process, workers):
    min(workers, key=lambda worker: worker.pid).kill()


def kill_painters(process, workers):
    for painter in sorted(workers, key=lambda worker: worker.pid)[1:]:
        painter.kill()
    Path("shut").unlink()


@pytest.mark.parametrize("blow", [interrupt, kill_build, kill_recorder, kill_painters])
def test_a_build_that_is_struck_loses_nothing(build, blow):
    before, stored = contents("media/draft/rings"), len(list(ENTRIES.iterdir()))
    edit("scenes/rings/01_ring.py", "run_time=0.5)\n", f"run_time=0.5){GATED}")
    Path("shut").touch()
    with start() as process:
        wait_for(lambda: len(list(ENTRIES.glob("[!.]*"))) >= stored + 2)
        family = psutil.Process(process.pid).children(recursive=True)
        blow(process, [member for member in family if member.ppid() != process.pid])
        text = process.communicate(timeout=90)[0]
    wait_for(lambda: all(map(is_gone, family)))
    assert "Traceback" not in text
    # A pool that is lost while idle is replaced, and then the build can still succeed.
    if not (blow is kill_painters and process.returncode == 0):
        assert process.returncode != 0
        assert contents("media/draft/rings") == before

    Path("shut").unlink(missing_ok=True)
    resumed = build("rings").text
    cold = build("rings", "--out", "cold").text
    assert painted(resumed) <= painted(cold) - 2
    assert as_played("media/draft/rings") == as_played("cold/draft/rings")
    assert not list(Path("media").rglob("*.partial"))


def painted(text):
    return int(text.partition(" painted")[0].split()[-1])


@pytest.mark.parametrize("most_bytes", [2_000, 30_000])
def test_a_full_disk_leaves_the_last_lesson_whole(build, most_bytes):
    before = contents("media/draft/dots")
    edit("scenes/dots/layout.py", "1.0", "0.5")
    limit = most_bytes, most_bytes
    with start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)) as process:
        text = process.communicate(timeout=90)[0]
    assert process.returncode == 1
    assert "cannot write to" in text
    assert "Traceback" not in text
    assert contents("media/draft/dots") == before
    build()
    assert contents("media/draft/dots") != before


def test_truncated_cache_files_are_made_again(build):
    before = as_played("media/draft/dots")
    for step in (2, 1):
        files = sorted(path for path in Path("media/.cache").rglob("*") if path.is_file())
        for path in files[::step]:
            os.truncate(path, path.stat().st_size // 2)
        Path("media/draft/dots/dots.mp4").unlink()
        build()
        assert as_played("media/draft/dots") == before


def test_two_builds_at_once_both_succeed(build):
    edit("scenes/dots/layout.py", "1.0", "0.5")
    with start() as first, start() as second:
        texts = first.communicate(timeout=90)[0] + second.communicate(timeout=90)[0]
    assert (first.returncode, second.returncode) == (0, 0)
    assert texts.count("Wrote") == 1
    build("dots", "--out", "cold")
    assert as_played("media/draft/dots") == as_played("cold/draft/dots")


def test_a_kill_in_the_middle_of_a_swap_is_undone(tmp_path):
    (tmp_path / ".dots.old").mkdir()
    (tmp_path / ".dots.old/dots.mp4").write_text("whole")
    (tmp_path / ".dots.partial").mkdir()
    recover(tmp_path / "dots")
    assert [path.name for path in tmp_path.iterdir()] == ["dots"]
    assert (tmp_path / "dots/dots.mp4").read_text() == "whole"


def test_a_users_own_file_in_the_lesson_folder_survives(build):
    Path("media/draft/dots/notes.txt").write_text("mine")
    build("dots", "--set", "count=2")
    assert Path("media/draft/dots/notes.txt").read_text() == "mine"


def test_pruning_keeps_to_the_limit_and_to_the_cache(build, monkeypatch):
    Path("precious").mkdir()
    Path("precious/take.wav").write_bytes(bytes(2_000_000))
    (ENTRIES / "link").symlink_to(Path("precious").absolute())
    for age in range(4):
        (ENTRIES / f"old{age}").write_bytes(bytes(1_000_000))
        os.utime(ENTRIES / f"old{age}", (100 - age, 100 - age))
    os.utime(ENTRIES / "link", (1, 1), follow_symlinks=False)
    monkeypatch.setenv("LECTURE_CACHE_MB", "2")
    build("dots", "--set", "count=2")
    assert [path.name for path in ENTRIES.glob("old*")] == ["old0"]
    assert not (ENTRIES / "link").is_symlink()
    assert Path("precious/take.wav").stat().st_size == 2_000_000
    assert "Up to date" in build("rings").text
