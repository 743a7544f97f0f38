"""Run jobs on every core, reusing each result whose ingredients have not changed."""

import multiprocessing
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from lecturekit.build import processes
from lecturekit.build.cache import Cache, file_clock, size_limit
from lecturekit.build.ingredients import Files
from lecturekit.build.jobs import Job, Result, Task
from lecturekit.build.painters import Painters
from lecturekit.build.tally import Tally
from lecturekit.errors import LectureError

SCENE_TASKS = (Task.FILM, Task.INSPECT)


@dataclass(frozen=True)
class Options:
    out: Path = Path("media")
    jobs: int | None = None  # None: one for each core
    fresh: bool = False
    scheduler: str | None = None


@dataclass(frozen=True)
class Recorded:
    result: Result
    painting: Sequence[Future[None]] = ()


class Batch:
    """Jobs that stand or fall together: after one fails, those not yet begun are dropped."""

    def __init__(self) -> None:
        self.parts: list[Recorded | Future[Recorded]] = []
        self.failure: BaseException | None = None

    def results(self) -> list[Result]:
        """Waits until all is recorded and painted."""
        parts = [part.result() if isinstance(part, Future) else part for part in self.parts]
        for part in parts:
            for segment in part.painting:
                segment.result()
        return [part.result for part in parts]


class Engine:
    """Get one from `running`."""

    def __init__(self, options: Options, tell: Callable[[str], None]) -> None:
        self.options = options
        self.tell = tell
        self.cache = Cache(options.out)
        self.files = Files()
        self.tally = Tally()
        self.has_worked = False
        workers = options.jobs or processes.cores()
        # With one job, a scene's process paints too, so that only one core is busy.
        self._paints_too = workers == 1 and not options.scheduler
        self._painters = Painters(self.cache, workers, options.scheduler, self._painted)
        self._threads = ThreadPoolExecutor(workers)
        self._starting = threading.Lock()
        self._stopped = False

    def remembered(self, job: Job) -> Result | None:
        """The last result, if nothing that it depends on has changed."""
        result: Result | None = None if self.options.fresh else self.cache.get(job.key)
        return None if result is None or self.files.changed(result.opened, job.root) else result

    def start(self, jobs: Sequence[Job]) -> Batch:
        batch = Batch()
        for job in jobs:
            result = self.remembered(job)
            if result and all(map(self.cache.has, result.entries)):
                self.tally.scenes_reused += job.task in SCENE_TASKS
                batch.parts.append(Recorded(result))
                continue
            processes.context()
            self.has_worked = True
            if job.task in SCENE_TASKS:
                self.tally.scenes_started += 1
                self.tell(f"{job.name}: {self._reason(job, result)}")
            if job.task is Task.FILM and self.options.scheduler:
                self._painters.connect()
            batch.parts.append(self._threads.submit(self._work, job, batch))
        return batch

    def stop(self) -> None:
        with self._starting:
            self._stopped = True
            for child in multiprocessing.active_children():
                child.kill()
        self._painters.close()
        self._threads.shutdown(cancel_futures=True)

    def _reason(self, job: Job, remembered: Result | None) -> str:
        if self.options.fresh:
            return "--fresh was given"
        if remembered:
            return "part of it is missing from the cache"
        if earlier := self.cache.get(job.key):
            changed = self.files.changed(earlier.opened, job.root)
        elif last := self.cache.get(job.slot):
            now = job.ingredients
            changed = [name for name in now | last if now.get(name) != last.get(name)]
        else:
            changed = []
        more = f" and {len(changed) - 3} more" if len(changed) > 3 else ""
        return f"{', '.join(changed[:3])}{more} changed" if changed else "not in the cache"

    def _work(self, job: Job, batch: Batch) -> Recorded:
        segments: dict[str, Future[None] | None] = {}
        try:
            if batch.failure:
                raise batch.failure
            answer: Job | Result = job
            while isinstance(answer, Job):
                answer = self._in_process(answer, segments)
        except BaseException as error:
            batch.failure = error
            raise
        finally:
            self.tally.scenes_recorded += job.task in SCENE_TASKS
            self.tally.segments_of_recorded += len(segments)
        # Safe before painting ends, since a result is used only if its segments are all there.
        self.cache.put(job.key, answer)
        self.cache.put(job.slot, job.ingredients)
        return Recorded(answer, [future for future in segments.values() if future])

    def _in_process(self, job: Job, segments: dict[str, Future[None] | None]) -> Job | Result:
        pipe, child_end = processes.context().Pipe(duplex=False)
        arguments = job, self.cache, self._paints_too, child_end
        child = processes.context().Process(target=processes.run_job, args=arguments)
        with pipe:
            with child_end, self._starting:
                if self._stopped:
                    raise LectureError("the build was stopped")
                child.start()
            try:
                return self._listen(pipe, segments)
            except (EOFError, OSError):
                raise LectureError(f"{job.name}: its process was killed or crashed") from None
            finally:
                child.kill()
                child.join()

    def _listen(self, pipe: Connection, segments: dict[str, Future[None] | None]) -> Job | Result:
        while isinstance(message := pipe.recv(), tuple):
            key, is_new, bytes_follow = message
            self.tally.segments_queued += is_new
            self.tally.segments_reused += not is_new
            if bytes_follow:
                segments[key] = self._painters.submit(key, pipe.recv_bytes())
            else:
                segments.setdefault(key, None)
                self.tally.segments_painted += is_new
        if isinstance(message, LectureError):
            raise message
        assert isinstance(message, Job | Result)
        return message

    def _painted(self) -> None:
        self.tally.segments_painted += 1


@contextmanager
def running(options: Options, tell: Callable[[str], None] = lambda text: None) -> Iterator[Engine]:
    """An engine that has the output folder to itself, and leaves no worker behind."""
    limit = size_limit()
    engine = Engine(options, tell)
    with engine.cache.held(lambda: tell(f"waiting for another build in {options.out}")):
        began = file_clock()
        try:
            yield engine
        finally:
            engine.stop()
        if engine.has_worked:
            engine.cache.prune(limit, keep_since=began)
