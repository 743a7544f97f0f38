"""Hand segments to an executor, with only so many bytes of them waiting at once."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from typing import Any

from lecturekit.build import processes
from lecturekit.build.cache import Cache
from lecturekit.errors import LectureError

BYTES_WAITING = 32 << 20  # for each worker; recording pauses beyond it
CONNECT_SECONDS = 20


def paint(segment: bytes) -> Any:
    """Imports on the worker, so that the build's own process need not."""
    from lecturekit.render.encode import encode_segment

    return encode_segment(segment)


class Painters:
    def __init__(
        self, cache: Cache, workers: int, scheduler: str | None, on_painted: Callable[[], None]
    ) -> None:
        self._cache = cache
        self._workers = workers
        self._scheduler = scheduler
        self._on_painted = on_painted
        self._room = BYTES_WAITING * workers
        self._change = threading.Condition()
        self._under_way: dict[str, Future[None]] = {}
        self._executor: Executor | None = None
        self._exits = ExitStack()
        self._closed = False

    def connect(self) -> Executor:
        with self._change:
            if self._closed:
                raise LectureError("the build was stopped")
            if self._executor is None:
                self._executor = self._cluster(self._scheduler) if self._scheduler else self._pool()
            return self._executor

    def submit(self, key: str, segment: bytes) -> Future[None]:
        """The future is done once the segment's packets are in the cache."""
        size = len(segment)
        with self._change:
            self._change.wait_for(lambda: self._room > 0 or self._closed)
            if key in self._under_way:
                self._on_painted()
                return self._under_way[key]
            self._room -= size
            stored = self._under_way[key] = Future()

        def finish(painted: Future[Any]) -> None:
            try:
                self._cache.put(key, painted.result())
                stored.set_result(None)
            except BrokenExecutor:
                stored.set_exception(LectureError("a worker was killed; build again to go on"))
            except LectureError as error:
                stored.set_exception(error)
            except BaseException as error:
                stored.set_exception(LectureError(f"a worker could not paint a segment: {error!r}"))
            with self._change:
                self._room += size
                del self._under_way[key]
                self._change.notify_all()
            self._on_painted()

        self._start(segment).add_done_callback(finish)
        return stored

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._exits.close()

    def _start(self, segment: bytes) -> Future[Any]:
        executor = self.connect()
        try:
            return executor.submit(paint, segment)
        except BrokenExecutor:
            # A killed worker takes its pool with it; other lessons get a new one.
            with self._change:
                if self._executor is executor:
                    self._executor = None
            return self.connect().submit(paint, segment)

    def _pool(self) -> Executor:
        pool = ProcessPoolExecutor(self._workers, processes.context(), processes.follow_parent)
        self._exits.callback(pool.shutdown, cancel_futures=True)
        return pool

    def _cluster(self, address: str) -> Executor:
        try:
            import dask
            from distributed import Client
        except ImportError:
            raise LectureError(
                "--scheduler needs Dask: install likelihood-lectures with its `cluster` extra"
            ) from None
        # A segment is its own argument, and Dask would warn of each large one.
        self._exits.enter_context(
            dask.config.set({"distributed.admin.large-graph-warning-threshold": "1GB"})
        )
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
            self._exits.callback(client.close)
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise LectureError(f"no Dask scheduler with a worker at {address}: {error}") from None
        self._room = BYTES_WAITING * min(16, max(self._workers, len(client.nthreads())))
        executor: Executor = client.get_executor(pure=False)
        return executor
