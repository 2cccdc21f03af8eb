"""Writes that appear whole or not at all, and locks between processes."""

import errno
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from recdata.errors import StorageError
from recdata.progress import log

_LOCK = "lock"
_LOCKED_WITHIN_SECONDS = 600


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def locked(path: Path, lock_file: Path | None = None, mode: int = -1) -> Iterator[None]:
    """Hold `path` against other processes. The system releases the lock when its holder dies."""
    import filelock

    lock_file = lock_file or path.with_name(f".{path.name}.lock")
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(lock_file, mode=mode)
    try:
        lock.acquire(timeout=1)
    except filelock.Timeout:
        log.info("Waiting for another process that is working on %s", path.name)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_held(lock: Path) -> bool:
    import filelock

    try:
        with filelock.FileLock(lock, timeout=0):
            return False
    except filelock.Timeout:
        return True


@contextmanager
def locked_in(cache: Path, path: Path) -> Iterator[None]:
    """Take turns at a path of the user's with those who share the cache. With a read-only one, nothing is held."""
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(locked(path, cache / "locks" / hashlib.sha256(bytes(path)).hexdigest()[:16]))
        yield


@contextmanager
def locked_beside(path: Path) -> Iterator[None]:
    """Hold a path of the user's against every home and account, through a file that is there only meanwhile."""
    lock_file = path.with_name(f".{path.name[:50]}.recdata-lock")
    with locked(path, lock_file, mode=0o666):
        try:
            yield
        finally:
            # While it is still held: filelock drops a lock on a deleted file. On Windows it deletes the file itself.
            with suppress(OSError):
                lock_file.unlink()


@contextmanager
def staged_folder(target: Path) -> Iterator[Path]:
    """An empty folder to fill. It takes the place of `target` if the block ends without an error."""
    with workspace_beside(target) as workspace:
        staged, old = workspace / "new", workspace / "old"
        staged.mkdir()
        replaces = target.exists()
        yield staged
        if not (workspace / _LOCK).exists():  # then `staged` holds only what was written since
            raise StorageError(f"{target.parent} was cleared while it was in use. Run the command again.")
        try:
            if replaces:  # else a folder that another process has put there since makes the last step fail
                target.rename(old)
            staged.rename(target)
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.EEXIST, errno.ENOTEMPTY):
                raise
            raise StorageError(f"Another process wrote {target} at the same time. Run the command again.") from None
        finally:
            if old.exists() and not target.exists():
                old.rename(target)


def remove_folder(target: Path) -> None:
    """Move the folder away first, so that nobody sees it half deleted."""
    with workspace_beside(target) as workspace, suppress(FileNotFoundError):
        target.rename(workspace / "old")


@contextmanager
def workspace_beside(target: Path) -> Iterator[Path]:
    """A hidden folder beside `target`, locked while in use, so that a killed run's can be told from a live one."""
    import filelock

    target.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned(target.parent)
    workspace = target.with_name(f".{target.name[:50]}.recdata-{os.urandom(6).hex()}")
    try:
        workspace.mkdir()
        with filelock.FileLock(workspace / _LOCK):
            yield workspace
    finally:
        shutil.rmtree(workspace, ignore_errors=True)


def remove_abandoned(folder: Path) -> None:
    """The workspaces that killed runs left in it."""
    for workspace in folder.glob(f".*.recdata-{'[0-9a-f]' * 12}"):
        with suppress(OSError):
            # A new, empty one may be about to be locked.
            was_used = any(path.name != _LOCK for path in workspace.iterdir())
            is_old = time.time() - workspace.stat().st_mtime > _LOCKED_WITHIN_SECONDS
            if (was_used or is_old) and not workspace.is_symlink() and not is_held(workspace / _LOCK):
                shutil.rmtree(workspace)
