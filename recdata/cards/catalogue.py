"""All cards in reach, by name, alias and version."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from recdata.cards.index import CardFolder, Entry, ShippedFolder
from recdata.cards.schema import Card, Summary
from recdata.errors import CardError, UnknownDatasetError, UsageError, did_you_mean
from recdata.progress import log
from recdata.settings import SHIPPED, Settings


class Catalogue:
    """The user's folders come before the shipped cards, so a new release never changes what a user's name means."""

    def __init__(self, settings: Settings) -> None:
        for folder in settings.cards:
            if not folder.is_dir():
                raise UsageError(f"The card folder {folder} does not exist. Check RECDATA_CARDS or [tool.recdata].")
        shipped = (SHIPPED / "cards").resolve()
        own = dict.fromkeys(path.resolve() for path in (*settings.cards, settings.home / "cards"))
        self._folders = [CardFolder(path, settings.cache) for path in own if path != shipped]
        self._folders.append(ShippedFolder(shipped, settings.cache))
        self._cards: dict[str, Card] = {}
        self._summaries: dict[str, Summary] = {}
        self._reported: set[str] = set()

    def find(self, reference: str) -> Card:
        """The card that NAME, ALIAS or NAME@VERSION stands for. Without a version, the newest."""
        if reference not in self._cards:
            self._cards[reference] = self._entry(reference).card()
        return self._cards[reference]

    def summary(self, reference: str) -> Summary:
        if reference not in self._summaries:
            self._summaries[reference] = self._entry(reference).summary()
        return self._summaries[reference]

    def summaries(self) -> list[Summary]:
        """Of the newest version of each dataset. A broken card is reported, and does not hide the others."""
        summaries = []
        for name in sorted(self._all_names, key=_natural_order):
            try:
                summaries.append(self.summary(name))
            except UsageError as error:
                log.warning("Skipped a card: %s", error)
        return summaries

    def lineage(self, card: Summary) -> dict[str, Summary | None]:
        """The card and all that it derives from, nearest first. None stands for a card that is not in reach."""
        found: dict[str, Summary | None] = {card.name: card}
        waiting = list(card.derived_from)
        while waiting:
            name = waiting.pop(0)
            parent = self.summary(name) if name in self else None
            if (name := parent.name if parent else name) not in found:
                found[name] = parent
                waiting += parent.derived_from if parent else ()
        return found

    def to_cite(self, card: Card) -> list[Card]:
        """The card, and those that it derives from."""
        _, *parents = self.lineage(card).values()
        return [card, *(self.find(parent.ref) for parent in parents if parent)]

    def proper_name(self, name: str) -> str:
        """The name that an alias stands for. Anything else is returned as it is."""
        return min(self._meanings(name.lower()), default=name)

    def has_name(self, name: str) -> bool:
        """Quicker than `in`, which needs every card for its aliases."""
        return any(folder.named(name) for folder in self._folders)

    def __iter__(self) -> Iterator[str]:
        return iter([*self._all_names, *self._aliases])

    def __contains__(self, name: str) -> bool:
        return bool(self._meanings(name))

    @cached_property
    def _all_names(self) -> set[str]:
        return {name for folder in self._folders for name in folder.everything}

    @cached_property
    def _aliases(self) -> dict[str, set[str]]:
        aliases: dict[str, set[str]] = {}
        for folder in self._folders:
            claims = defaultdict(set)
            for name, entries in folder.everything.items():
                for alias in (alias for entry in entries for alias in entry.aliases):
                    claims[alias].add(name)
            aliases = claims | aliases
        return dict(aliases)

    def _meanings(self, typed: str) -> set[str]:
        """No alias hides a name."""
        return {typed} if self.has_name(typed) else self._aliases.get(typed, set())

    def _entry(self, reference: str) -> Entry:
        typed, at, version = reference.strip().lower().partition("@")
        if typed not in self:
            hint = self._suggest(typed) or " Your own cards go in your home, or in `cards` of [tool.recdata]."
            raise UnknownDatasetError(f"No dataset is named {typed!r}.{hint} `recdata list` shows them all.")
        name, *others = sorted(self._meanings(typed))
        if others:
            raise CardError(f"{typed} is an alias of both {name} and {others[0]}. Use the full name.")
        known = [(folder, entry) for folder in self._folders for entry in folder.named(name)]
        wanted = [(folder, entry) for folder, entry in known if not at or str(entry.version) == version]
        if not wanted:
            versions = ", ".join(map(str, sorted({entry.version for _, entry in known})))
            raise UnknownDatasetError(f"{name} has no version {version!r}. It has: {versions}.")
        folder, chosen = wanted[0]
        for other_folder, other in wanted[1:]:
            if other_folder is not folder:
                if other.path not in self._reported:
                    log.warning("%s is read from %s, which hides %s", name, chosen.path, other.path)
                self._reported.add(other.path)
                break
            if other.problem:  # it may be the newest version
                raise CardError(other.problem)
            if other.version == chosen.version and not chosen.problem:
                raise CardError(f"{chosen.path} and {other.path} both describe {name}@{other.version}. Remove one.")
        return chosen

    def _suggest(self, typed: str) -> str:
        squeezed = re.sub(r"[\W_]", "", typed)
        same = [name for name in self if re.sub(r"[\W_]", "", name) == squeezed]
        return did_you_mean(typed, same or self)


def _natural_order(name: str) -> str:
    """Numbers go by their value, so 100k comes before 1m."""
    return re.sub(r"(\d+)([kmb]\b)?", lambda found: (found[1] + "000" * " kmb".index(found[2] or " ")).zfill(20), name)
