"""Finding a card's files in what the user passed to --from."""

from collections.abc import Collection, Iterable, Iterator
from glob import escape
from pathlib import Path

from recdata.cards import Card
from recdata.errors import UsageError
from recdata.fetch.files import LocalFile, hops_of

_DEPTH = 4
_COMPRESSED = (".gz", ".bz2", ".xz")


class Supply:
    """A file or folder that may hold a source itself, a gzipped copy, or what any stage of unpacking leaves."""

    def __init__(self, card: Card, wanted: Collection[str], given: Path) -> None:
        self._card, self._wanted, self._given = card, wanted, given

    def find(self, path: str) -> LocalFile | None:
        return self._in_folder(path) if self._given.is_dir() else self._as_file(path)

    def usual_name(self, path: str) -> str:
        *_, (name, _) = self._forms(path)
        return name if len(hops_of(path)) > 1 else path

    def _as_file(self, path: str) -> LocalFile | None:
        """A lone file is what its name says. With a name that says nothing, it is the first source."""
        named = {
            each: hops
            for each in self._wanted
            for name, hops in reversed(list(self._forms(each)))
            if name.rpartition("/")[2] == self._given.name
        }
        # Of sources that share a file name, such as the parts of two splits, it can be only one.
        source = hops_of(next(iter(named or self._wanted)))[0]
        if hops_of(path)[0] != source or (named and path not in named):
            return None
        return LocalFile(self._given, named.get(path, hops_of(path)))

    def _in_folder(self, path: str) -> LocalFile | None:
        """Unpacking tools differ in how many folders they put around a file. The nearest is the one meant."""
        for depth in range(_DEPTH):
            for name, hops in self._forms(path):
                found = sorted(file for file in self._matches(name, depth) if file.is_file())
                if len(found) > 1:
                    raise UsageError(f"Both {found[0]} and {found[1]} could be {name}. Give --from the folder meant.")
                if found:
                    return LocalFile(found[0], hops)
        return None

    def _matches(self, name: str, depth: int) -> Iterable[Path]:
        """At depth 0, the folders in `name` may be the given folder and those above it."""
        if depth:
            return self._given.glob("*/" * depth + escape(name))
        parts = tuple(name.split("/"))
        places = (self._given.joinpath(*parts[start:]) for start in range(len(parts)))
        return {place for place in places if place.parts[-len(parts) :] == parts}

    def _forms(self, path: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each name under which it may lie on disk, with the hops that remain from there."""
        hops = hops_of(path)
        source = self._card.sources[hops[0]]
        for name in (hops[0], *source.also_named):
            # Under another name it may hold other columns too, so it must not be pinned as the source's own bytes.
            from_here = hops if source.strongest() else (name, *hops[1:])
            yield name, from_here
            yield f"{name}.gz", from_here
        if hops[0].endswith(_COMPRESSED):
            plain = hops[0].rpartition(".")[0]
            yield plain, (plain, *hops[1:])
        # Members of two archives that share a name are told apart by the folder that each was unpacked to.
        shared = any(other != path and hops_of(other)[1:] == hops[1:] for other in self._wanted)
        folder = f"{hops[0].partition('.')[0]}/" if shared else ""
        for stage in range(1, len(hops)):
            yield folder + hops[stage], hops[stage:]
