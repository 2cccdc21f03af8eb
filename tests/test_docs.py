"""The manual's examples run, and what its text names exists."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import webbrowser
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.data import ROOT, checksums, csv_bytes, home, random_rows, write_card, write_files, zip_bytes
from support.hub import running_hub
from support.manual import Reader
from support.troubled import started, wait_until

import recdata

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TOOLS = Path(path).resolve() if (path := os.environ.get("RECDATA_TEST_TOOLS")) else None
ROWS = random_rows(1500, users=50, items=60, times=5000)
SCENES = {}


def scene(page):
    """What a page's reader has at hand. After its `yield` come checks of what the page promises."""
    return lambda function: SCENES.setdefault(page, contextmanager(function))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(cli, page, monkeypatch):
    reader = Reader(cli)
    monkeypatch.setenv("RECDATA_OFFLINE", "1")
    with SCENES[page.name](reader, monkeypatch) if page.name in SCENES else nullcontext():
        reader.follow(page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_extras_exist(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    assert {name for names in re.findall(r'"\.\[([a-z,]+)\]"', text) for name in names.split(",")} <= set(extras)


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(
    "block",
    [
        "```text\nrecdata list\n```",
        "```yaml\nname: unsaved\n```",
        "    recdata list",
        "```sh\ncurl example.org\n```",
        "```sh\nrecdata list --no-such-flag\n```",
        "```sh\npython benchmarks/prepare.py --no-such-flag\n```",
        "```sh\nrecdata run demo --split temporal --algorithms ease --memory-limit 0.000001\n```",
    ],
)
def test_an_example_that_is_not_run_or_does_not_work_fails(cli, block):
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        Reader(cli).follow(write_files({"page.md": block}) / "page.md")


def stand_in(monkeypatch, *names, **side_tables):
    """A few made-up rows on a mirror, under a real dataset's name, terms and citations."""
    files = {"ratings.csv": csv_bytes(ROWS)} | {f"{table}.csv": text.encode() for table, text in side_tables.items()}
    sources = {file: checksums(content) for file, content in files.items()}
    tables = {
        table: {"file": f"{table}.csv", "columns": {name: {"type": "int32"} for name in text.split()[0].split(",")}}
        for table, text in side_tables.items()
    }
    for name in names:
        kept = {"title", "aliases", "license", "citations"}
        real = recdata.show(name).model_dump(mode="json", include=kept, exclude_defaults=True)
        write_card(name, file="ratings.csv", sources=sources, tables=tables, **real)
        monkeypatch.setenv("RECDATA_MIRROR", str(write_files(files, f"mirror/{name}").parent))


@scene("README.md")
def _(reader, monkeypatch):
    stand_in(monkeypatch, "movielens-20m")
    write_files({"ratings.csv": csv_bytes(ROWS[1:])}, ".")
    yield
    assert recdata.validate("release").ok


@scene("paper.md")
def _(reader, monkeypatch):
    stand_in(monkeypatch, *(row.card for row in recdata.aps.select(4, obtainable=True).datasets))
    yield
    assert Path("results.tex").read_text(encoding="utf-8").count("\nOurs & ") == 4
    assert len(list(Path("splits").iterdir())) == 4
    cited = re.findall(r"\\cite\{(.*?)\}", "".join(file.read_text(encoding="utf-8") for file in Path().glob("*.tex")))
    entries = re.findall(r"^@\w+\{(.*),", Path("datasets.bib").read_text(encoding="utf-8"), re.MULTILINE)
    assert set(",".join(cited).split(",")) == set(entries)
    assert all(Path(f"{name}.tex").exists() for name in re.findall(r"input\{(.*)\}", Path("paper.tex").read_text()))
    if shutil.which("pdflatex"):
        log = subprocess.check_output(["pdflatex", "-interaction=nonstopmode", "paper"], text=True, errors="replace")
        assert [width for width in re.findall(r"Overfull .hbox \((\d+)", log) if int(width) > 20] == []


@scene("company.md")
def _(reader, monkeypatch):
    lines = [f"{user:05};SKU-{item};{28 - time % 28}.03.2026 10:{time % 60:02}\n" for user, item, _, time in ROWS]
    reader.programs["mkdir"] = lambda words, line: Path(*words).mkdir()
    write_files({"orders.csv": "".join(["Customer ID;Article;Order Date\n", *lines])}, ".")
    yield
    write_files({"orders.yaml": (home() / "cards" / "orders.yaml").read_bytes()}, "cards")
    monkeypatch.setenv("RECDATA_HOME", str(Path("ci").absolute()))
    reader.command("recdata license --lock recdata.lock")
    policy = Path("pyproject.toml")
    policy.write_text(policy.read_text().partition("[[tool.recdata.permissions]]")[0])
    reader.command("recdata license --lock recdata.lock  # exits 3")


@scene("getting-data.md")
def _(reader, monkeypatch):
    stand_in(monkeypatch, "movielens-100k")
    Path("mirror/movielens-100k").rename("Downloads")
    yield


@scene("cards.md")
def _(reader, monkeypatch):
    write_files({"shop.zip": zip_bytes({"shop/ratings.csv": "customer,sku,rating,time\n" + "a,01,5,1\n" * 3})}, ".")
    yield


@scene("publishing.md")
def _(reader, monkeypatch):
    write_files({"ratings.csv": csv_bytes(ROWS), "corrected.csv": csv_bytes(ROWS[1:])}, ".")
    with running_hub() as hub:
        monkeypatch.delenv("RECDATA_OFFLINE")
        monkeypatch.setenv("HF_TOKEN", hub.account)
        yield
    assert b"Version 2" in hub.repos["ORG/REPO"].files["README.md"]


@scene("aps.md")
def _(reader, monkeypatch):
    write_files({"clicks.csv": csv_bytes(ROWS)}, ".")
    yield


@scene("site.md")
def _(reader, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    yield
    assert opened == [Path("site/index.html").resolve().as_uri()]


@scene("baselines.md")
def _(reader, monkeypatch):
    def install(file):
        if file.name == "pyproject.toml":
            [(group, points)] = tomllib.loads(file.read_text())["project"]["entry-points"].items()
            lines = "\n".join([f"[{group}]", *map(" = ".join, points.items())])
            write_files({"METADATA": "Name: mine\nVersion: 1\n", "entry_points.txt": lines}, "mine-1.dist-info")
            monkeypatch.syspath_prepend(Path.cwd())

    reader.saved = install
    yield


@scene("neural.md")
def _(reader, monkeypatch):
    pytest.importorskip("torch")
    stand_in(monkeypatch, "movielens-1m", "gowalla-lightgcn")
    monkeypatch.setenv("RECDATA_THREADS", "1")
    yield


@scene("recbole.md")
def _(reader, monkeypatch):
    if TOOLS is None:
        pytest.skip("set RECDATA_TEST_TOOLS to a folder made by .ci/tool_envs.py")
    monkeypatch.setenv("RECDATA_RECBOLE_PYTHON", str(TOOLS / "recbole" / "bin" / "python"))
    monkeypatch.setenv("RECDATA_THREADS", "1")
    graph = "head,relation,tail\n" + "".join(f"{item},{item % 2},{60 + item % 7}\n" for item in range(60))
    stand_in(monkeypatch, "movielens-1m", "lastfm-kgat", **{"knowledge-graph": graph})
    yield


@scene("cluster.md")
def _(reader, monkeypatch):
    """Dask runs on loopback, and that cluster also stands in for the one that SLURM would start."""
    pytest.importorskip("distributed")
    slurm, file = SimpleNamespace(scale=lambda jobs: None), Path("scheduler.json")
    monkeypatch.setitem(sys.modules, "dask_jobqueue", SimpleNamespace(SLURMCluster=lambda **_: nullcontext(slurm)))

    def dask(words, line):
        is_scheduler = words[0] == "scheduler"
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        local += ["--port", 0, "--scheduler-file", file] if is_scheduler else ["--no-nanny", "--local-directory", "."]
        process = processes.enter_context(started("dask", *words, *local))
        running.append(process)
        if is_scheduler:
            slurm.scheduler_address = json.loads(wait_until(lambda: file.exists() and file.read_text()))["address"]
            reader.placeholders["tcp://HOST:8786"] = slurm.scheduler_address

    reader.programs["dask"], running = dask, []
    with ExitStack() as processes:
        yield
        assert [process.poll() for process in running] == [None] * 3
