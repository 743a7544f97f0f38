"""A course team with built lessons, a home folder and a loopback YouTube."""

from lecturekit.deliver.youtube.plan import Wishes
from lecturekit.deliver.youtube.publisher import publish, rehearse
from lecturekit.deliver.youtube.release import releases
from lecturekit.deliver.youtube.vault import TOKEN, Token, Vault
from lecturekit.quality import HD
from tests.deliver.samples import SCRIPT, build, course_of, programme_of
from tests.deliver.youtube.server import BLOCK, SECRET, Server

READS = {"token", "progress"}


def film(lesson, cut="v1"):
    """Two chunks long, and no two stretches alike."""
    return b"".join(f"{lesson} {cut} {n:01000}".encode() for n in range(BLOCK // 900))


class Team:
    def __init__(self, root, lessons):
        self.root, self.out, self.home = root / "course", root / "media", root / "home"
        self.root.mkdir(parents=True)
        self.record = self.root / "uploads.json"
        self.server = Server()
        self.channel = self.server.channel
        self.told, self.waits = [], []
        self.plan_course(*lessons)
        for lesson in lessons:
            self.build(lesson)

    def plan_course(self, *lessons, title="Lectures", **settings):
        usual = {"summary": "Is p < 0.5?", "tags": ["coin flips"]}
        lessons = {name: {"title": name.title()} | usual for name in lessons}
        lessons = {name: lesson | settings.pop(name, {}) for name, lesson in lessons.items()}
        self.course = course_of(self.root, lessons, title=title, **settings)

    def build(self, lesson, cut="v1", script=SCRIPT, **manifest):
        programme = programme_of(self.course, script, lesson=lesson, study=None)
        return build(programme, self.out / "hd", video=film(lesson, cut), video_key=cut, **manifest)

    def sign_in(self):
        assert Vault().folder.is_relative_to(self.home)
        client = {
            "client_id": "id",
            "client_secret": SECRET,
            "token_uri": f"{self.server.url}token",
        }
        Vault().write(TOKEN, Token(refresh_token=f"refresh-{SECRET}", **client))

    def ready(self, *names, quality=HD, current=True):
        return releases(self.course, names, quality, self.out, lambda lesson: current)

    def rehearse(self, *names, **wishes):
        return rehearse(self.course, self.ready(*names), Wishes(**wishes))

    def publish(self, *names, client_file=None, **wishes):
        """Returns the calls that changed something."""
        self.server.calls.clear()
        ready, wanted = self.ready(*names), Wishes(**wishes)
        publish(self.course, ready, wanted, client_file=client_file, tell=self.told.append)
        return self.writes()

    def writes(self):
        return [name for name in self.server.calls if name not in READS and name[-4:] != "list"]

    def privacies(self):
        shown = [*self.channel.whole_videos(), *self.channel.playlists.values()]
        return [thing["status"]["privacyStatus"] for thing in shown]

    def assert_published_once(self, *lessons):
        assert self.channel.playlist_files() == [film(lesson) for lesson in lessons]
        counts = (self.channel.files, self.channel.tracks, self.channel.thumbnails)
        assert [len(things) for things in counts] == [len(lessons)] * 3
        self.publish()
        assert self.server.calls == []
