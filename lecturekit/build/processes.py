"""Worker processes: forked with Manim already imported, and never outliving their build."""

import multiprocessing
import os
import signal
import threading
from functools import cache as once
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from multiprocessing.context import ForkServerContext

from lecturekit.build.cache import Cache
from lecturekit.build.jobs import Job
from lecturekit.errors import LectureError

WORKER_ENVIRONMENT = {
    # Frames and encoders reuse freed memory, where glibc would fetch and clear new pages.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(128 << 20),
    "OPENBLAS_NUM_THREADS": "1",  # the cores are shared out by process
    "PYTHONHASHSEED": "0",  # a scene that walks a set draws the same on every build
    "PYTHONSAFEPATH": "1",  # a stray random.py in the working folder is not the library's
}


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@once
def context() -> ForkServerContext:
    """Starts importing Manim in the background, and returns at once."""
    ours = dict(os.environ)
    os.environ.update(WORKER_ENVIRONMENT)
    try:
        forkserver.set_forkserver_preload(["lecturekit.build.preload"])
        forkserver.ensure_running()
    finally:
        os.environ.clear()
        os.environ.update(ours)
    return multiprocessing.get_context("forkserver")


def follow_parent() -> None:
    """Leave Ctrl-C to the build, and end with it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def run_job(job: Job, cache: Cache, paints_too: bool, pipe: Connection) -> None:
    """Sends (key, is it new, do its bytes follow) for each segment, then one last answer."""
    follow_parent()
    from lecturekit.build.failures import describe
    from lecturekit.build.tasks import perform
    from lecturekit.render.encode import encode_segment

    def emit(key: str, segment: bytes) -> None:
        is_new = not cache.has(key)
        if is_new and paints_too:
            cache.put(key, encode_segment(segment))
        pipe.send((key, is_new, is_new and not paints_too))
        if is_new and not paints_too:
            pipe.send_bytes(segment)

    try:
        pipe.send(perform(job, cache, emit))
    except BaseException as error:
        pipe.send(LectureError(describe(error, job.file, job.root)))
