"""LaTeX for a paper. All text must be escaped already."""

from collections.abc import Iterable, Sequence


def listed(names: Sequence[str]) -> str:
    *first, last = names
    separator, conjunction = ("; ", "; and ") if any(", " in name for name in names) else (", ", " and ")
    return separator.join(first) + conjunction * bool(first) + last


def table(caption: str, label: str, header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 0) -> str:
    """A column of names, then figures, then `text_columns`. It needs booktabs; with graphicx it shrinks to fit."""
    top, *body = map(_row, (header, *rows))
    lines = [
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{caption}}}",
        rf"\label{{tab:{label}}}",
        r"\providecommand{\resizebox}[3]{#3}% load graphicx, and a wide table shrinks to fit",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{l{'r' * (len(header) - 1 - text_columns)}{'l' * text_columns}}}",
        r"\toprule",
        top,
        r"\midrule",
        *body,
        r"\bottomrule",
        r"\end{tabular}}",
        r"\end{table}",
    ]
    return "\n".join(lines)


def _row(cells: Sequence[str]) -> str:
    """The line before would take a leading `[` or `*` as its own option."""
    return "{}" * cells[0].startswith(("[", "*")) + " & ".join(cells) + r" \\"
