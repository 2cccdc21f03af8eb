"""A plug-in baseline that misbehaves on request, and notes each fit in a folder."""

import ctypes
import os
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import psutil

from recdata.baselines.interface import Baseline


class Troubled(Baseline):
    does: str = "nothing"
    notes: str
    needs: float = 0

    def memory(self, rows):
        return int(self.needs)

    def fit(self, training):
        helper = None
        if self.does in ("crash", "hang", "hog"):
            helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        note = Path(self.notes, f"{self.does}-{os.getpid()}-{helper.pid if helper else 0}-{uuid.uuid4().hex}")
        note.write_text(f"{training.threads} {os.environ.get('OMP_NUM_THREADS')}")
        sys.stdout.write(f"about to {self.does}\n")
        if self.does == "crash":
            ctypes.string_at(0)
        elif self.does == "raise":
            raise ZeroDivisionError("on purpose")
        elif self.does == "hog":
            hoard = b"x" * 600_000_000
            time.sleep(len(hoard))
        elif self.does == "alone":
            with Path(self.notes).with_name("running").open("x") as mark:
                time.sleep(0.2)
            Path(mark.name).unlink()
        while self.does == "hang" or (self.does == "wait" and not Path(self.notes).with_name("go").exists()):
            time.sleep(0.05)
        return lambda users, history: training.rows.item_counts.astype("float32")


def install(folder):
    """As a package would, in a folder for the path."""
    info = folder / "troubled-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: troubled\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[recdata.baselines]\ntroubled = support.troubled:Troubled\n")


def fits(notes, does):
    """For each fit so far, its process and the one that it started, or 0."""
    return [tuple(map(int, path.name.split("-")[1:3])) for path in notes.glob(f"{does}-*")]


def is_running(pid):
    try:
        return bool(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def started(*arguments, **options):
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def wait_until(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.03)
    raise AssertionError("it never happened")
