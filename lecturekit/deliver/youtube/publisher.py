"""`lecture publish`: refuse what is unfit, then show or send what is left to send."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lecturekit.course.folder import UPLOADS_FILE, Course
from lecturekit.deliver.youtube import plan
from lecturekit.deliver.youtube.record import Record, load_record
from lecturekit.deliver.youtube.release import Release
from lecturekit.deliver.youtube.vault import Vault
from lecturekit.errors import LectureError

LOCK_FILE = ".publish.lock"


def rehearse(course: Course, releases: Sequence[Release], wishes: plan.Wishes) -> str:
    record = load_record(course.root / UPLOADS_FILE)
    return "\n".join(plan.preview(course, releases, record, wishes))


def publish(
    course: Course,
    releases: Sequence[Release],
    wishes: plan.Wishes,
    *,
    client_file: Path | None = None,
    tell: Callable[[str], None],
) -> None:
    """Sign in first if given `client_file`. Raises at the end if anything was left undone."""
    vault = Vault()
    for shared in (course.root, *(release.video.parents[2] for release in releases)):
        if vault.folder.resolve().is_relative_to(shared.resolve()):
            raise LectureError(f"the token would be kept inside {shared}; use another folder")
    vault.prepare()
    # One lock for two people in one course, one for one person in two copies of it.
    with _alone(course.root), _alone(vault.folder):
        record = load_record(course.root / UPLOADS_FILE)
        undone = []
        if client_file or _has_work(course, releases, record, wishes):
            try:
                from lecturekit.deliver.youtube import account, api, sender
            except ModuleNotFoundError as error:
                raise LectureError(
                    f"publishing needs the youtube extra ({error}); "
                    'in the project\'s folder, run: pip install ".[youtube]"'
                ) from None
            if client_file:
                account.sign_in(client_file, vault)
            with closing(api.Api(account.credentials(vault))) as connection:
                run = sender.Sender(connection, vault, course, record, wishes, tell)
                run.send(releases)
                undone = run.undone
        else:
            tell("nothing to send")
    undone += [plan.held_note(r) for r in releases if plan.is_held(r, record.of(r.lesson), wishes)]
    if undone:
        raise LectureError("\n  ".join(["all is published, except:", *undone]))


def _has_work(
    course: Course, releases: Sequence[Release], record: Record, wishes: plan.Wishes
) -> bool:
    return bool(plan.playlist_steps(course, record, wishes)) or any(
        plan.lesson_steps(release, record.of(release.lesson), wishes) for release in releases
    )


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    try:
        held = FileLock(folder / LOCK_FILE).acquire(blocking=False)
    except Timeout:
        raise LectureError("another `lecture publish` is running; let it finish") from None
    with held:
        yield
