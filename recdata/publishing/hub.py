"""A repository on the Hugging Face Hub as the place of a release.

A record cannot name the commit that holds it. So one commit brings the data and takes the old record away, and a
second adds the record, pinned to the first. Cut off anywhere, the repository holds a whole record or none.
"""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, RepoFile, errors
from huggingface_hub.utils import disable_progress_bars, httpx  # type: ignore[attr-defined]

from recdata.errors import DownloadError, UsageError
from recdata.fetch.hub_address import endpoint, repo_of
from recdata.folder.manifest import MANIFEST, Manifest, read_manifest
from recdata.metadata.nodes import CROISSANT
from recdata.progress import log
from recdata.publishing.contents import Contents

_AGAIN = "Run the same command again to finish."
_NO_COMMIT_YET = "0" * 40


class _UnreachableError(DownloadError):
    pass


class Repository:
    def __init__(self, address: str, *, public: bool, quiet: bool) -> None:
        self.repo = repo_of(address)
        self._api = HfApi(endpoint=endpoint())
        self._public, self._quiet = public, quiet
        self.address, self.page = f"hf://{self.repo}", f"{self._api.endpoint}/datasets/{self.repo}"
        self.visibility = "public" if public else "private"
        self.commit: str | None = None
        self.previous: Manifest | None = None
        self.held: dict[str, str] = {}
        """The digest of each file there that recdata wrote, and that nobody has changed since."""
        self._exists = self._opens_up = False
        self._remote: dict[str, RepoFile] = {}

    def look(self, *, must_answer: bool) -> None:
        """Learn what is there. Only reads."""
        try:
            with self._client():
                self._look()
        except _UnreachableError as error:
            if must_answer:
                raise
            log.warning("%s The plan is for a new repository.", str(error).removesuffix(_AGAIN).strip())

    def plan(self, contents: Contents) -> Contents:
        planned = contents.with_record(self._base_url(contents))
        with self._client():
            in_the_way = [
                name
                for name, entry in planned.files.items()
                if name in self._remote and name not in self.held and self._digest(name) != entry.sha256
            ]
        if in_the_way:
            raise UsageError(
                f"{self.address} holds files that recdata did not write, or that were changed since: "
                f"{', '.join(in_the_way)}. Nothing was touched. Rename or delete them on the Hub, or choose another "
                "repository. Words of your own for README.md belong in the card's description."
            )
        others = self._remote.keys() - planned.files.keys() - {".gitattributes"}
        if self._opens_up and (others or contents.edition.follows_another):
            raise UsageError(
                f"{self.address} is private, and holds other files or, in its history, earlier data, which --public "
                "would expose too. Publish to a new repository, or make this one public in its settings on the Hub."
            )
        return planned

    def write(self, contents: Contents) -> Contents:
        with self._client():
            if not self._exists:
                self._api.create_repo(self.repo, repo_type="dataset", private=not self._public)
            held = self.held
            if self._data_differs(contents):
                self._send(contents, held, f"Publish {contents.card.ref}")
                held = {name: entry.sha256 for name, entry in contents.files.items()}
                base_url = self._resolve(self.commit)
            else:
                base_url = self._base_url(contents)
            contents = contents.with_record(base_url)
            self._send(contents, held, f"Add the Croissant record of {contents.card.ref}")
            if self._opens_up:
                self._api.update_repo_settings(self.repo, repo_type="dataset", private=False)
        return contents

    def _look(self) -> None:
        try:
            about = self._api.dataset_info(self.repo)
        except errors.HfHubHTTPError as error:
            if error.response.status_code in (401, 404):  # if it is only hidden from us, creating it will fail
                return
            raise
        if about.private is False and not self._public:
            raise UsageError(
                f"{self.address} exists and is public, so anybody could download the release. "
                "Add --public if you mean that, or choose another repository."
            )
        self._exists, self._opens_up, self.commit = True, self._public and bool(about.private), about.sha
        if not self.commit:
            return
        tree = self._api.list_repo_tree(self.repo, repo_type="dataset", revision=self.commit, recursive=True)
        self._remote = {file.path: file for file in tree if isinstance(file, RepoFile)}
        if MANIFEST in self._remote:
            with self._copy(MANIFEST) as path, suppress(UsageError):
                self.previous = read_manifest(path.parent)
                self.held = {MANIFEST: hashlib.sha256(path.read_bytes()).hexdigest()}
        for name, entry in self.previous.files.items() if self.previous else ():
            if name in self._remote and self._digest(name) == entry.sha256:
                self.held[name] = entry.sha256

    def _digest(self, name: str) -> str | None:
        file = self._remote[name]
        if file.lfs:
            return file.lfs.sha256
        if file.xet_hash:  # such storage keeps no SHA-256, so short of a download the size must do
            written = self.previous.files.get(name) if self.previous else None
            return written.sha256 if written and written.size == file.size else None
        with self._copy(name) as path:
            return hashlib.sha256(path.read_bytes()).hexdigest()

    @contextmanager
    def _copy(self, name: str) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as scratch, disable_progress_bars():
            options = {"revision": self.commit, "local_dir": scratch, "cache_dir": scratch}
            yield Path(self._api.hf_hub_download(self.repo, name, repo_type="dataset", **options))  # type: ignore[call-overload]

    def _data_differs(self, contents: Contents) -> bool:
        held = {name: digest for name, digest in self.held.items() if name not in (MANIFEST, CROISSANT)}
        return held != {name: entry.sha256 for name, entry in contents.manifest.files.items()}

    def _base_url(self, contents: Contents) -> str:
        """As far as it is known before an upload."""
        if self._data_differs(contents):
            return self._resolve(_NO_COMMIT_YET)
        pinned = self.previous and self.previous.release and self.previous.release.base_url
        # A manifest copied from elsewhere links to that place.
        return pinned if pinned and pinned.startswith(f"{self.page}/resolve/") else self._resolve(self.commit)

    def _resolve(self, commit: str | None) -> str:
        return f"{self.page}/resolve/{commit}/"

    def _send(self, contents: Contents, held: dict[str, str], message: str) -> None:
        """One commit that turns `held` into `contents`. It fails if somebody else has committed meanwhile."""
        files, documents = contents.files, contents.documents
        operations: list[CommitOperationAdd | CommitOperationDelete] = [
            CommitOperationAdd(name, documents.get(name) or contents.folder / name)
            for name, entry in files.items()
            if held.get(name) != entry.sha256
        ]
        operations += [CommitOperationDelete(name) for name in held if name not in files]
        if operations:
            self.commit = self._api.create_commit(
                self.repo, operations, commit_message=message, repo_type="dataset", parent_commit=self.commit
            ).oid

    @contextmanager
    def _client(self) -> Iterator[None]:
        try:
            with ExitStack() as stack:
                if self._quiet:
                    stack.enter_context(disable_progress_bars())
                yield
        except errors.HFValidationError as error:
            raise UsageError(f"{self.address}: {error}") from None
        except (httpx.HTTPError, OSError, RuntimeError, ValueError) as error:
            if isinstance(error, OSError) and error.errno:  # the local disk's, not the Hub's
                raise
            raise self._explain(error) from None

    def _explain(self, error: Exception) -> DownloadError:
        cause = error.__cause__ if isinstance(error.__cause__, errors.HfHubHTTPError) else error
        again = _AGAIN
        if isinstance(cause, errors.OfflineModeIsEnabled):
            return _UnreachableError(f"{self.address} was not asked, as offline mode is on (HF_HUB_OFFLINE).")
        if isinstance(cause, httpx.TransportError):
            return _UnreachableError(f"{self.address} could not be reached ({cause}). {again}")
        if not isinstance(cause, errors.HfHubHTTPError):
            return DownloadError(f"The upload to {self.address} failed ({cause}). {again}")
        status = cause.response.status_code
        if status in (401, 403):
            again = f"Use a token that may write to {self.repo}: run `hf auth login`, or set HF_TOKEN."
        said = f" ({cause.server_message})" if cause.server_message else ""
        return DownloadError(f"{self.address}: the Hub answered HTTP {status}{said}. {again}")
