"""A report as text, Markdown or LaTeX."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from recdata import latex, markdown
from recdata.cards.bibtex import escape
from recdata.errors import UsageError
from recdata.evaluation.metrics import BEYOND_ACCURACY, Metric

if TYPE_CHECKING:
    from recdata.running.report import Report, Summary
    from recdata.running.results import Result

_LEVEL = 0.05
_FINDINGS = {
    "seen_items": "rows with an item that the user has already, which were masked",
    "unknown_items": "rows with an unknown item, which count as misses",
    "unknown_users": "rows of an unknown user, which were left out",
    "other_items": "rows with an item that is no candidate, which were left out",
    "repeated_rows": "rows that repeat a pair, whose best score counts",
    "users_without_list": "users with no list, who score 0",
    "constant_lists": "lists with one score throughout, whose targets rank last",
    "unscored_candidates": "candidates with no score, which are not recommended",
    "all_targets_listed": "short lists hold every target, which inflates the scores if they were built around them",
}
# LaTeX's default font has other signs in the places of the first three.
_SIGNS = str.maketrans({"<": "$<$", ">": "$>$", "|": "$|$", "±": r"$\pm$"})


class Cell(NamedTuple):
    value: str
    reach: str = ""
    best: bool = False
    differs: bool = False


def render(report: "Report", format: str) -> str:
    if format not in _FORMATS:
        raise UsageError(f"No table format is named {format!r}. Use {', '.join(_FORMATS)}.")
    return _FORMATS[format](report)


def _text(report: "Report") -> str:
    def show(cell: Cell) -> str:
        return cell.value + f" ±{cell.reach}" * bool(cell.reach) + "*" * cell.differs

    lines = [["algorithm", *report.conditions.metrics, "seconds"]]
    lines += [[each.algorithm, *map(show, _cells(report, each)), f"{each.seconds:.1f}"] for each in report.results]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    table = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return "\n".join([*_heading(report), "", *table, "", *_notes(report)])


def _markdown(report: "Report") -> str:
    def show(cell: Cell) -> str:
        value = f"**{cell.value}**" if cell.best else cell.value
        return value + f" ± {cell.reach}" * bool(cell.reach) + r" \*" * cell.differs

    metrics = report.conditions.metrics
    rows = [[markdown.text(each.algorithm), *map(show, _cells(report, each))] for each in report.results]
    table = markdown.table(["Algorithm", *metrics], rows, right=metrics)
    return "\n\n".join([markdown.text(" ".join(_heading(report))), table, *map(markdown.text, _notes(report))])


def _latex(report: "Report") -> str:
    def show(cell: Cell) -> str:
        value = rf"\textbf{{{cell.value}}}" if cell.best else cell.value
        return value + rf" $\pm$ {cell.reach}" * bool(cell.reach) + "$^{*}$" * cell.differs

    caption = escape(" ".join([*_heading(report), *_notes(report)])).translate(_SIGNS)
    rows = [[escape(each.algorithm).translate(_SIGNS), *map(show, _cells(report, each))] for each in report.results]
    return latex.table(caption, f"results-{report.conditions.dataset}", ["Algorithm", *report.conditions.metrics], rows)


def _cells(report: "Report", summary: "Summary") -> list[Cell]:
    return [_cell(report, summary, metric) for metric in report.conditions.parsed_metrics]


def _cell(report: "Report", summary: "Summary", metric: Metric) -> Cell:
    if (value := summary.metrics.get(metric.name)) is None:
        return Cell("missing" if summary.missing else "n/a")
    if metric.family in BEYOND_ACCURACY:
        return Cell(f"{value:.{1 if metric.family == 'popularity' else 4}f}")
    bounds = summary.intervals.get(metric.name)
    scored = [metric.sign * other for each in report.results if (other := each.metrics.get(metric.name)) is not None]
    differs = any(
        (test.algorithm, test.metric) == (summary.algorithm, metric.name) and test.p_adjusted < _LEVEL
        for test in report.comparisons
        if test.p_adjusted is not None
    )
    reach = f"{(bounds[1] - bounds[0]) / 2:.4f}" if bounds else ""
    return Cell(f"{value:.4f}", reach, len(scored) > 1 and metric.sign * value == max(scored), differs)


def _heading(report: "Report") -> list[str]:
    conditions, counts = report.conditions, report.counts
    regime = (
        f"protocol {conditions.recipe.protocol}" if conditions.recipe.protocol else f"{conditions.recipe.split} split"
    )
    units = " of ".join(f"{counts[unit]:,} {unit}" for unit in ("rows", "impressions", "users") if unit in counts)
    units += f", summed over {report.folds} folds" * (report.folds > 1)
    scored = f" Scored on {conditions.part}: {units}." * bool(counts)
    return [
        f"{conditions.dataset}, {regime}, fingerprint {conditions.fingerprint}.",
        f"Candidates: {conditions.candidate_set}.{scored}",
    ]


def _notes(report: "Report") -> list[str]:
    notes, counts = [], report.counts
    if any(each.intervals for each in report.results):
        notes.append(f"± is a 95% interval over {report.unit}.")
    if tests := [test for test in report.comparisons if test.p is not None]:
        notes.append(
            f"* differs from {tests[0].against} at p < {_LEVEL}: paired t-test over {tests[0].n:,} {report.unit}, "
            "Holm's correction for each metric."
        )
    if (seeds := max(len({run.seed for run in each.runs}) for each in report.results)) > 1:
        notes.append(f"Models that depend on the seed show the mean of {seeds} seeds.")
    if cold := counts.get("cold_users"):
        fate = "left out" if report.conditions.cold_users == "drop" else "scored too (see --cold-users)"
        notes.append(
            f"{cold:,} users have no train row, and are {fate}."
            if cold > 1
            else f"1 user has no train row, and is {fate}."
        )
    if repeated := counts.get("repeated_targets"):
        notes.append(
            f"{repeated:,} targets are items that their user has already, and are left out (see --seen)."
            if repeated > 1
            else "1 target is an item that its user has already, and is left out (see --seen)."
        )
    for each in report.results:
        notes += [f"{each.algorithm}: {remark}" for remark in _remarks(each)]
    return notes


def _remarks(summary: "Summary") -> list[str]:
    if summary.missing:
        return [f"missing. {summary.missing}"]
    remarks = [f"{_FINDINGS[name]}: {count:,}." for name, count in summary.findings.items()]
    return [*remarks, _tuning(summary.runs)] if summary.runs[0].trials else remarks


def _tuning(runs: Sequence["Result"]) -> str:
    trials = " to ".join(map(str, sorted({pick(len(run.trials) for run in runs) for pick in (min, max)})))
    if len(runs) > 1:
        return f"tuned on valid for each of its {len(runs)} runs, in {trials} trials."
    chosen = ", ".join(f"{name}={'default' if v is None else v}" for name, v in runs[0].trials[0].settings.items())
    return f"tuned on valid in {trials} trials: {chosen}."


_FORMATS: dict[str, Callable[["Report"], str]] = {"text": _text, "markdown": _markdown, "latex": _latex}
