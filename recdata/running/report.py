"""Results side by side: means with intervals, and paired tests."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import Any, Literal

import numpy as np

from recdata.errors import UsageError, did_you_mean
from recdata.evaluation.conditions import Conditions, refuse_unlike
from recdata.evaluation.inference import holm, interval, paired_t_test
from recdata.evaluation.outcome import from_mean
from recdata.model import Model
from recdata.running.results import Result, Settings
from recdata.table.arrays import Values, to_numpy, whole

Over = Literal["users", "seeds"]


class Summary(Model):
    """An algorithm over all folds and seeds. If any of them is missing, so is the whole."""

    algorithm: str
    metrics: dict[str, float | None]
    intervals: dict[str, tuple[float, float]]
    seconds: float
    missing: str | None
    settings: Settings | None
    """None where tuning chose others for each fold or seed."""
    findings: dict[str, int]
    """What was wrong with a user's run."""
    runs: tuple[Result, ...]


class Comparison(Model):
    algorithm: str
    against: str
    metric: str
    difference: float
    test: str = "paired t-test, two-sided"
    unit: str
    n: int
    p: float | None
    correction: str = "Holm"
    p_adjusted: float | None = None


@dataclass(frozen=True, repr=False)
class Report:
    runs: Mapping[str, Sequence[Result]]
    """By the name that the table shows."""
    over: Over = "users"
    against: str | None = None
    """What the others are tested against. The default is the best by the main metric."""

    def __post_init__(self) -> None:
        for name, runs in self.runs.items():
            for run in runs:
                refuse_unlike(self.conditions, run.conditions, name)
        if len({frozenset(run.fold for run in runs) for runs in self.runs.values()}) > 1:
            raise UsageError("These results are of different folds, so they do not compare.")
        check_against(self.against, list(self.runs))

    def __repr__(self) -> str:
        return self.table()

    def __getitem__(self, algorithm: str) -> Summary:
        return dict(zip(self.runs, self.results, strict=True))[algorithm]

    @property
    def conditions(self) -> Conditions:
        return next(iter(self.runs.values()))[0].conditions

    @property
    def fingerprint(self) -> str:
        return self.conditions.fingerprint

    @property
    def folds(self) -> int:
        return len({run.fold for run in next(iter(self.runs.values()))})

    @property
    def unit(self) -> str:
        """What intervals and tests are over."""
        if self.over == "seeds" or self.folds > 1:
            return "seeds" if self.over == "seeds" else "folds"
        return next((run.unit for runs in self.runs.values() for run in runs if run.unit), "users")

    @cached_property
    def counts(self) -> dict[str, int]:
        """Of what was scored, summed over folds."""
        by_fold = {run.fold: run.counts for runs in self.runs.values() for run in runs if run.counts}
        return _added(by_fold.values())

    @cached_property
    def results(self) -> list[Summary]:
        return [self._summary(name, runs) for name, runs in self.runs.items()]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        main, *_ = self.conditions.parsed_metrics
        scored = {each.algorithm: value for each in self.results if (value := each.metrics.get(main.name)) is not None}
        against = self.against or max(scored, key=lambda name: main.sign * scored[name], default=None)
        if against not in scored:
            return []
        others = [name for name in scored if name != against]
        return [test for metric in self.conditions.metrics for test in self._tests(metric, against, others)]

    def summary(self) -> dict[str, Any]:
        """What --json prints."""
        conditions = self.conditions
        return {
            "name": conditions.dataset,
            "protocol": conditions.recipe.protocol,
            **conditions.model_dump(mode="json", exclude={"dataset"}),
            "candidate_set": conditions.candidate_set,
            "counts": self.counts,
            "intervals": {"level": 0.95, "over": self.unit},
            "results": [
                each.model_dump(mode="json", exclude={"runs"}) | {"runs": list(map(_described, each.runs))}
                for each in self.results
            ],
            "comparisons": [each.model_dump(mode="json") for each in self.comparisons],
        }

    def table(self, format: str = "text") -> str:
        """As "text", "markdown" or "latex"."""
        from recdata.running.tables import render

        return render(self, format)

    @cached_property
    def _samples(self) -> dict[str, dict[str, Values]]:
        whole_ones = {name: runs for name, runs in self.runs.items() if not any(run.missing for run in runs)}
        return {name: self._sample(runs) for name, runs in whole_ones.items()}

    def _sample(self, runs: Sequence[Result]) -> dict[str, Values]:
        """For each metric, a value for each unit: the mean of its runs."""
        if self.unit not in ("seeds", "folds"):
            tables = [run.per_user() for run in runs]
            names = [name for name in self.conditions.metrics if name in tables[0].column_names]
            return {name: _mean([to_numpy(whole(table[name])) for table in tables]) for name in names}
        groups: dict[int, list[Result]] = {}
        for run in runs:
            groups.setdefault((run.seed if self.unit == "seeds" else run.fold) or 0, []).append(run)
        return {
            name: np.array([_metric_mean(groups[key], name) for key in sorted(groups)], np.float64)
            for name in self.conditions.metrics
        }

    def _summary(self, name: str, runs: Sequence[Result]) -> Summary:
        missing = next((run.missing for run in runs if run.missing), None)
        intervals = {}
        for metric, values in self._samples.get(name, {}).items():
            if bounds := interval(values):
                of_units = self.unit not in ("seeds", "folds")
                intervals[metric] = (from_mean(metric, bounds[0]), from_mean(metric, bounds[1])) if of_units else bounds
        return Summary(
            algorithm=name,
            metrics={} if missing else {metric: _metric_mean(runs, metric) for metric in self.conditions.metrics},
            intervals=intervals,
            seconds=sum(run.seconds for run in runs),
            missing=missing,
            settings=runs[0].settings if all(run.settings == runs[0].settings for run in runs) else None,
            findings=_added(run.findings for run in runs),
            runs=tuple(runs),
        )

    def _tests(self, metric: str, against: str, others: list[str]) -> list[Comparison]:
        tests = []
        for name in others:
            own, base = self[name].metrics[metric], self[against].metrics[metric]
            if own is None or base is None or metric not in self._samples[name]:
                continue
            first, second = self._samples[name][metric], self._samples[against][metric]
            if len(first) != len(second) and min(len(first), len(second)) > 1:  # one value stands for every seed
                raise UsageError(f"{name} and {against} ran with different numbers of seeds, so they do not pair.")
            p, n = paired_t_test(first, second)
            tests.append(
                Comparison(
                    algorithm=name, against=against, metric=metric, difference=own - base, unit=self.unit, n=n, p=p
                )
            )
        adjusted = holm([1.0 if test.p is None else test.p for test in tests])
        return [
            t if t.p is None else t.model_copy(update={"p_adjusted": p}) for t, p in zip(tests, adjusted, strict=True)
        ]


def compare(*reports: Report, over: Over = "users", against: str | None = None) -> Report:
    """One table of several reports' results. It is refused unless they share split, protocol and candidates."""
    runs: dict[str, Sequence[Result]] = {}
    for report in reports:
        for name, own in report.runs.items():
            names = chain([name], (f"{name} ({number})" for number in count(2)))
            runs[next(free for free in names if free not in runs)] = own
    return Report(runs, over, against)


def check_against(against: str | None, names: list[str]) -> None:
    if against is not None and against not in names:
        raise UsageError(f"--against takes one of {', '.join(names)}.{did_you_mean(against, names)}")


def _described(run: Result) -> dict[str, Any]:
    own = {"fingerprint": run.conditions.fingerprint, "protocol": run.conditions.recipe.protocol}
    return own | run.model_dump(mode="json", exclude={"conditions", "seal"}) | {"path": run.path and str(run.path)}


def _added(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return dict(total)


def _mean(columns: list[Values]) -> Values:
    mean: Values = np.mean(columns, axis=0)
    return mean


def _metric_mean(runs: Sequence[Result], metric: str) -> float | None:
    values = [value for run in runs if (value := run.metrics.get(metric)) is not None]
    return sum(values) / len(values) if values else None
