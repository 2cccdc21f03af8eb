"""What `recdata site` writes, and what it leaves alone."""

import json
import os
import shutil
import webbrowser
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from support import sites
from support.data import ROOT, write_files

import recdata
from recdata.baselines.registry import baseline_names
from recdata.errors import UsageError
from recdata.website import placing
from recdata.website.entries import slugs
from recdata.website.regimes import read_regimes


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    return sites.built(tmp_path_factory.getbasetemp())[0]


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    return sites.built(tmp_path_factory.getbasetemp())[1]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.loads, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        (self.links if tag == "a" else self.loads).extend(value for name, value in attrs if name in ("href", "src"))

    def handle_data(self, data):
        self.text += data


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_link_leads_to_a_page_or_the_web_and_nothing_loads_from_outside(private):
    targets = set()
    for path in private.path.rglob("*.html"):
        page = Page(path)
        inside = page.loads + [link for link in page.links if not link.startswith(("https://", "http://"))]
        targets |= {(path.parent, urlsplit(link)) for link in inside}
    assert len(targets) > private.datasets
    for folder, link in targets:
        assert (link.scheme, link.netloc) == ("", "")
        assert not link.path or (folder / unquote(link.path)).is_file(), link


def test_a_page_holds_what_the_commands_say(public):
    assert public.datasets == len(recdata.list_datasets()) == len(list(public.path.glob("datasets/*.html")))
    name = "movielens-1m-ncf"
    page = Page(public.path / f"datasets/{name}.html")
    for use in ("research", "commercial", "redistribute"):
        assert recdata.check_license(name, use).reason in page.text
    assert recdata.cite(name) in page.text
    assert all(defect in page.text for defect in recdata.show(name).defects)
    assert {"../datasets/movielens-1m.html", "../benchmarks.html#ncf"} <= set(page.links)
    record = (public.path / f"datasets/{name}.croissant.json").read_text(encoding="utf-8")
    assert json.loads(record) == recdata.croissant(name)
    assert record in page.text


def test_a_familys_variants_go_by_size(public):
    links = Page(public.path / "families/movielens.html").links
    places = [links.index(f"../datasets/movielens-{size}.html") for size in ("100k", "1m", "10m", "32m")]
    assert places == sorted(places)


def test_a_withdrawn_card_offers_alternatives_and_no_download(private):
    for name in ("lfm-1b", "netflix-prize"):
        card, page = recdata.show(name), Page(private.path / f"datasets/{name}.html")
        assert card.status_reason in page.text
        assert {f"../datasets/{other}.html" for other in card.alternatives} <= set(page.links)
        assert "recdata get" not in page.text
    copy = "https://localhost/a-copy.zip"
    assert copy in Page(private.path / "datasets/hostile.html").links
    assert copy not in Page(private.path / "datasets/hostile-2.html").links


def test_nothing_of_the_users_appears_unless_asked_for(public, private, cli):
    """The default site is the same, byte for byte, from an empty home, and even on top of a private one."""
    assert not [name for name in contents(public.path) if "secret" in name or "hostile" in name]
    assert {"secret-space", "beel-2024"} <= set(private.spaces)
    assert "secret-contract.pdf" in Page(private.path / "datasets/movielens-1m.html").text
    assert "secret-protocol" in Page(private.path / "benchmarks.html").text
    assert "secret-shop" in Page(private.path / "aps/beel-2024/ndcg-fixed-10.html").text

    shutil.copytree(private.path, "out")
    result = cli("site --out out --json").json
    assert (result["datasets"], result["private"]) == (public.datasets, False)
    assert contents(Path("out")) == contents(public.path)
    assert not Path("out/aps/secret-space").exists()


def test_open_shows_the_site_or_says_where_it_is(public, cli, monkeypatch):
    opened = []
    monkeypatch.setattr(recdata, "site", lambda out, private: public, raising=False)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    assert (cli("site --out out").code, opened) == (0, [])
    outcome = cli("site --out out --open")
    assert opened == [public.index.as_uri()]
    assert opened[0] in outcome.err


def test_the_map_has_every_protocol_and_names_real_baselines():
    benchmarks = read_regimes({}, Path("nowhere"), [])
    assert {each.protocol.name for each in benchmarks} == {each.name for each in recdata.list_protocols()}
    assert {name for each in benchmarks for name in each.practice.models.values()} <= {None, *baseline_names()}


def test_families_with_like_names_get_pages_of_their_own():
    assert len(set(slugs(["Shop", "shop!", "shop-1", "店", "铺"]).values())) == 5


def test_an_empty_out_is_refused():
    with pytest.raises(UsageError, match="empty"):
        recdata.site("")


def place(files):
    placing.place(files, Path("out").resolve(), Path("cache"))


def site_files():
    return {name: content for name, content in contents(Path("out")).items() if name != placing.INVENTORY}


def test_a_new_build_replaces_the_old_and_keeps_the_users_files():
    own = {"CNAME": b"mine", ".git/HEAD": b"mine", "old/notes.txt": b"mine"}
    write_files(own, "out")
    place({"index.html": b"1", "old/a.html": b"1"})
    place({"index.html": b"2"})
    assert site_files() == own | {"index.html": b"2"}


@pytest.mark.parametrize("own", ["index.html", "old.html", "new.html", "new.html/inside", "assets", placing.INVENTORY])
def test_a_users_file_in_the_way_stops_the_build_with_nothing_touched(own):
    place({"index.html": b"1", "old.html": b"1"})
    before = contents(write_files({own: "mine"}, "out"))
    with pytest.raises(UsageError, match=own.partition("/")[0]):
        place({"index.html": b"2", "new.html": b"2", "assets/site.css": b"2"})
    assert contents(Path("out")) == before


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
@pytest.mark.parametrize("link", ["assets", "index.html"])
def test_links_are_neither_followed_nor_replaced(link):
    elsewhere = write_files({"mine.txt": "mine"}, "elsewhere")
    Path("out").mkdir()
    Path("out", link).symlink_to(elsewhere)
    with pytest.raises(UsageError, match=link):
        place({"index.html": b"1", "assets/site.css": b"1"})
    assert contents(elsewhere) == {"mine.txt": b"mine"}


def test_an_inventory_cannot_name_files_outside_its_folder():
    write_files({"mine.txt": "mine"}, ".")
    inventory = {"format_version": 1, "files": {"../mine.txt": [placing._digest(b"mine")]}}
    write_files({placing.INVENTORY: json.dumps(inventory)}, "out")
    with pytest.raises(UsageError, match="damaged"):
        place({"index.html": b"1"})
    assert Path("mine.txt").exists()


def test_a_cache_that_cannot_be_written_does_not_stop_the_build():
    write_files({"cache": ""}, ".")
    place({"index.html": b"1"})
    assert site_files() == {"index.html": b"1"}


def test_out_must_be_a_folder():
    write_files({"out": "mine"}, ".")
    with pytest.raises(UsageError, match="is a file"):
        place({"index.html": b"1"})


def test_a_build_that_was_cut_short_is_finished_by_the_next(monkeypatch):
    def fail_on_last(path, content, write=placing.write_file):
        if path.name == "c":
            raise KeyboardInterrupt
        write(path, content)

    place(dict.fromkeys("ac", b"1"))
    with monkeypatch.context() as patch:
        patch.setattr(placing, "write_file", fail_on_last)
        with pytest.raises(KeyboardInterrupt):
            place(dict.fromkeys("abc", b"2"))
    place(dict.fromkeys("ac", b"3"))
    assert site_files() == dict.fromkeys("ac", b"3")


def test_a_site_of_format_1_is_replaced():
    shutil.copytree(ROOT / "tests/stored/format-1/site", "out")
    place({"new.html": b"1"})
    assert site_files() == {"new.html": b"1"}
