"""The gate: may this dataset be used in this way?"""

import datetime
import hashlib
from functools import cached_property
from typing import get_args

from recdata.cards import Catalogue, Summary
from recdata.cards.licenses import Duty, Verdict
from recdata.errors import GatedError, LicenseError, UsageError, WithdrawnError, did_you_mean
from recdata.licensing.permissions import Acceptance, Permissions, editing_permissions, read_permissions
from recdata.licensing.registry import license_files
from recdata.licensing.terms import Layer, layers_of, strictness, terms_of
from recdata.model import Model
from recdata.progress import log
from recdata.settings import Permission, Settings, Use

_USE_NAMES = {"research": "research use", "commercial": "commercial use", "redistribute": "redistribution"}


class Decision(Model):
    """A reading of the terms, not legal advice."""

    name: str
    use: Use
    verdict: Verdict
    reason: str
    passes: bool
    """Whether the gate hands out rows: for `allowed`, and for research under unknown terms."""
    status: str
    access: str | None
    """How to get a gated dataset."""
    license: str
    license_name: str
    duties: tuple[Duty, ...]
    conditions: tuple[str, ...]
    notes: tuple[str, ...]
    terms_url: str | None
    terms_location: str | None
    checked: datetime.date | None

    @property
    def allowed(self) -> bool:
        return self.verdict == "allowed"

    def __bool__(self) -> bool:
        # Without this, `if check_license(...)` would be true for a refusal.
        return self.allowed


class Gate:
    def __init__(self, settings: Settings, catalogue: Catalogue) -> None:
        self._settings, self._catalogue = settings, catalogue

    def verdict(self, card: Summary, use: Use) -> tuple[Verdict, str]:
        """With its reason. The strictest answer in the lineage holds."""
        if card.status == "withdrawn":
            return "forbidden", _explain_withdrawal(card)
        layers = layers_of(card, self._catalogue)
        if refused := self._refused_by_policy(layers):
            return "forbidden", f"Your team's policy, `refuse` in [tool.recdata], rules out {refused}."
        answers = [self._answer(layer, use) for layer in layers]
        verdict = max((verdict for verdict, _ in answers), key=strictness)
        reasons = [reason for each, reason in answers if each == verdict]
        # Each permission that is needed, or relied on, is named. Otherwise one reason says it all.
        names_each = verdict == "needs-permission" or (
            verdict == "allowed" and any(each.verdict(use) != verdict for each in layers)
        )
        return verdict, " ".join(reasons if names_each else reasons[:1])

    def decide(self, card: Summary, use: Use | None = None) -> Decision:
        use, card = use or self._settings.use, self._current(card)
        terms = terms_of(card, self._catalogue)
        verdict, reason = self.verdict(card, use)
        return Decision(
            name=card.name,
            use=use,
            verdict=verdict,
            reason=reason,
            passes=verdict == "allowed" or (verdict, use) == ("unknown", "research"),
            status=card.status,
            access=card.status_reason if card.status == "gated" else None,
            license=terms.id,
            license_name=terms.name,
            duties=terms.duties,
            conditions=terms.conditions,
            notes=terms.notes,
            terms_url=terms.url,
            terms_location=terms.location,
            checked=card.license.checked,
        )

    def admit(self, card: Summary, *, accept_terms: bool) -> None:
        """Raise unless rows may be handed out for the use in force."""
        card = self._current(card)
        decision = self.decide(card)
        see_terms = f"`recdata license {card.name} --use {decision.use}` shows the terms."
        if card.status == "withdrawn":
            raise WithdrawnError(decision.reason)
        if not decision.passes:
            is_unstated = (decision.verdict, decision.use, decision.license) == ("unknown", "commercial", "unknown")
            own = f" If the data is your own, `recdata permit {card.name} --use commercial` records that." * is_unstated
            raise LicenseError(f"{card.name}: {decision.reason} {see_terms}{own}")
        if card.status == "gated" and not self._has_accepted(card):
            if not accept_terms:
                raise GatedError(
                    f"{card.name} is gated. {card.status_reason} {see_terms} "
                    "If you accept them, add --accept-terms (in Python, accept_terms=True) once."
                )
            with editing_permissions(self._settings.home) as permissions:
                permissions.accepted[card.name] = Acceptance(
                    license=card.license.id, terms=self._terms_digest(card), date=datetime.date.today()
                )
        if not decision.allowed:
            log.warning("%s: %s", card.name, decision.reason)

    def admit_adaptation(self, card: Summary) -> None:
        """Raise unless rows that were admitted may also be filtered or split anew."""
        for layer in layers_of(card, self._catalogue) if self._settings.use == "redistribute" else ():
            if "no-derivatives" in layer.license.duties and not self._permission(layer.name, "redistribute"):
                raise LicenseError(f"{layer.name} may be passed on only unchanged, not filtered or split.")

    def _current(self, card: Summary) -> Summary:
        """An old version's rows stay the same, but it has the dataset's status of today."""
        newest = self._catalogue.summary(card.name)
        today = {name: getattr(newest, name) for name in ("status", "status_reason", "status_date", "alternatives")}
        return card.model_copy(update=today) if newest.version > card.version else card

    def _answer(self, layer: Layer, use: Use) -> tuple[Verdict, str]:
        verdict, doing = layer.verdict(use), _USE_NAMES[use]
        if verdict != "allowed" and (permission := self._permission(layer.name, use)):
            grant = f"{permission.by} permitted {doing} of {layer.name} on {permission.date}"
            return "allowed", f"{grant}, as you recorded (evidence: {permission.evidence})."
        if (verdict, use) == ("unknown", "research"):
            covered = f"{layer.name}, from which it derives" if layer.inherited else "it"
            return verdict, f"No known terms cover {covered} ({layer.license.name}), so recdata allows research only."
        terms = f"{f'of {layer.name}, from which it derives ' if layer.inherited else ''}({layer.license.name})"
        ask = f"Ask {(layer.card and (layer.card.license.ask or layer.card.publisher)) or 'the publisher'}."
        return verdict, {
            "allowed": f"The terms {terms} allow {doing}.",
            "needs-permission": f"The terms {terms} allow {doing} only with permission. {ask}",
            "forbidden": f"The terms {terms} forbid {doing}.",
            "unknown": f"No known terms {terms} grant {doing}. {ask}",
        }[verdict]

    def _permission(self, name: str, use: Use) -> Permission | None:
        for permission in (*self._settings.permissions, *self._recorded.granted):
            if permission.use == use and self._catalogue.proper_name(permission.dataset) == name:
                return permission
        return None

    def _has_accepted(self, card: Summary) -> bool:
        acceptance = self._recorded.accepted.get(card.name)
        return acceptance is not None and (acceptance.license, acceptance.terms) == (
            card.license.id,
            self._terms_digest(card),
        )

    def _terms_digest(self, card: Summary) -> str:
        terms = terms_of(card, self._catalogue).model_dump_json(include={"name", "uses", "duties"})
        return hashlib.sha256(terms.encode()).hexdigest()[:16]

    @cached_property
    def _recorded(self) -> Permissions:
        return read_permissions(self._settings.home)

    def _refused_by_policy(self, layers: list[Layer]) -> str | None:
        for layer in layers if self._refusals else ():
            for trait in (layer.name, layer.id, *layer.license.duties):
                if trait.lower() in self._refusals:
                    return trait
        return None

    @cached_property
    def _refusals(self) -> set[str]:
        refusals = set()
        for entry in map(str.lower, self._settings.refuse):
            known = [*license_files(), *get_args(Duty)]
            # A typo would let through what it was meant to stop.
            if entry not in known and entry not in self._catalogue:
                hint = did_you_mean(entry, [*known, *self._catalogue])
                raise UsageError(f"`refuse` in [tool.recdata] names {entry!r}: no dataset, licence or duty.{hint}")
            refusals |= {entry, self._catalogue.proper_name(entry)}
        return refusals


def _explain_withdrawal(card: Summary) -> str:
    date = f" in {card.status_date}" if card.status_date else ""
    instead = f" Alternatives: {', '.join(card.alternatives)}." if card.alternatives else ""
    return f"{card.name} was withdrawn{date}. {card.status_reason}{instead}"
