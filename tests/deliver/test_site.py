import re
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from lecturekit.course.study import Formula, Math, Recall, Study, quoted
from lecturekit.deliver.companions import write_companions
from lecturekit.deliver.site import write_site
from lecturekit.deliver.site.formulas import draw
from lecturekit.errors import LectureError
from tests.deliver.samples import AWKWARD, build, course_of, programme_of

LESSONS = {name: {"title": name.title()} for name in ("zebra", "unbuilt", "index", "café")}


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data.strip())

    def values(self, *names):
        return [attrs[name] for _, attrs in self.tags for name in names if name in attrs]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "hd"


@pytest.fixture
def course(tmp_path, out):
    course = course_of(tmp_path, LESSONS, logo="our logo#1.svg", credits=["By us"])
    (tmp_path / "our logo#1.svg").write_text("<svg/>")
    for name in ("café", "index", "zebra"):
        build(programme_of(course, lesson=name), out)
    return course


def test_index_lists_built_lessons_in_course_order(course, out):
    index = Page(write_site(course, out, None))
    assert [t for t in index.texts if t.lower() in LESSONS] == ["Zebra", "Index", "Café"]
    assert "By us" in index.texts and "Notebook" not in index.texts


def test_every_link_leads_to_a_file_of_the_site(course, out, tmp_path):
    notebook = tmp_path / "lab.ipynb"
    notebook.write_text("{}")
    write_site(course, out, notebook)
    pages = list(out.glob("*.html"))
    links = {link for page in pages for link in Page(page).values("href", "src", "poster")}
    fonts = re.findall(r'url\("(.+?)"\)', (out / "site.files/site.css").read_text())
    assert len(pages) == 4 and "site.files/lab.ipynb" in links and fonts
    for link in [*links, *(f"site.files/{font}" for font in fonts)]:
        assert not urlsplit(link).netloc and (out / unquote(urlsplit(link).path)).is_file()


def test_every_glyph_is_defined_once(course, out):
    write_site(course, out, None)
    page = Page(out / "zebra.html")
    used, ids = {link[1:] for link in page.values("xlink:href")}, page.values("id")
    assert used and used <= set(ids) and len(ids) == len(set(ids))


def test_only_pages_that_changed_are_written_again(course, out):
    def files():
        return {file.name: file.stat().st_ino for file in out.rglob("*") if file.is_file()}

    write_site(course, out, None)
    build(programme_of(course, lesson="zebra", study=None), out)
    before = files()
    write_site(course, out, None)
    assert {name for name, inode in files().items() if before[name] != inode} == {"zebra.html"}
    assert "Key formulas" not in Page(out / "zebra.html").texts


def test_a_removed_lesson_loses_its_page_and_other_files_stay(course, out):
    write_site(course, out, None)
    (out / "ours.html").write_text("<p>Ours</p>")
    shutil.rmtree(out / "zebra")
    write_site(course, out, None)
    assert not (out / "zebra.html").exists() and (out / "ours.html").exists()
    assert "zebra.html" not in Page(out / "index.lesson.html").values("href")


def test_users_text_stays_text(tmp_path, out):
    course = course_of(tmp_path, {"a": {"title": AWKWARD, "summary": AWKWARD}}, title=AWKWARD)
    study = Study(formulas=[Formula(name=AWKWARD, math=Math(quoted(AWKWARD)), meaning=AWKWARD)])
    build(programme_of(course, {"A": [AWKWARD]}, study=study), out)
    write_site(course, out, None)
    page = Page(out / "a.html")
    tags = [tag for tag, _ in page.tags]
    assert page.texts.count(AWKWARD) == 6 and "b" not in tags and tags.count("script") == 2
    assert quoted(AWKWARD) in page.values("aria-label")


def test_maths_sits_on_the_baseline():
    def depth(source):
        return -float(re.search(r"align:(\S+?)em", draw(Math(source), display=False).svg)[1])

    assert depth("x") == pytest.approx(0, abs=0.02)
    assert depth("p") == pytest.approx(0.2, abs=0.02)  # the descender of New Computer Modern


def test_bad_maths_is_refused_before_anything_is_written(tmp_path, out):
    study = Study(questions=[Recall(question="Q", answer=["It is ", Math("thetaa + 1")])])
    with pytest.raises(LectureError, match=r"coins/study\.py: in Math\('thetaa \+ 1'\): unknown"):
        write_companions(programme_of(course_of(tmp_path), study=study), out)
    assert not out.exists()


def test_a_missing_logo_is_named(tmp_path, out):
    with pytest.raises(LectureError, match=r"logo: no file 'gone\.png'"):
        write_site(course_of(tmp_path, logo="gone.png"), out, None)
