"""Painting on a real Dask scheduler with two workers, on loopback."""

import json
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests import media
from tests.build.test_nothing_lost import wait_for

SCENE = """\
from manim import *

class Long(Scene):
    def construct(self):
        self.add(NumberPlane(), star := Star(outer_radius=3))
        for _ in range(40):
            self.play(Rotate(star, 0.3))
"""


def dask(stack, folder, *args):
    command = [sys.executable, "-m", "dask", *args, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
    process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
    stack.callback(process.kill)
    return process


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_still_gives_the_same_video(lecture, tmp_path_factory):
    from distributed import Client

    Path("long.py").write_text(SCENE)
    elsewhere = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:
        dask(stack, elsewhere, "scheduler", "--port", "0")
        workers = [
            dask(stack, elsewhere, "worker", "--no-nanny", "--nthreads", "1") for _ in range(2)
        ]
        file = elsewhere / "scheduler.json"
        wait_for(lambda: file.is_file() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)

        def stored():
            return len(list(Path("media/.cache/entries").glob("*")))

        def lose_a_worker():
            wait_for(lambda: stored() >= 5)
            workers[0].kill()
            stored_at_loss.append(stored())

        stored_at_loss = []
        (saboteur := threading.Thread(target=lose_a_worker)).start()
        lecture("render", "long.py", "Long", "--quality", "draft", "--scheduler", address)
        saboteur.join()
    assert stored_at_loss[0] < 30
    lecture("render", "long.py", "Long", "--quality", "draft", "--out", "local")
    assert media.frame_keys("media/Long.mp4") == media.frame_keys("local/Long.mp4")
