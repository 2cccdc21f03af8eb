"""Tables for a paper."""

from collections.abc import Collection, Iterable, Sequence


def latex_table(
    caption: str, label: str, header: Sequence[str], rows: Iterable[Sequence[str]], left: Collection[str] = ()
) -> str:
    """For booktabs, of text that is escaped already. The first column and those in `left` are aligned to the left."""
    top, *body = (" & ".join(cells) + r" \\" for cells in (header, *rows))
    lines = [
        r"\begin{table}",
        rf"\caption{{{caption}}}",
        rf"\label{{tab:{label}}}",
        rf"\begin{{tabular}}{{l{''.join('l' if name in left else 'r' for name in header[1:])}}}",
        r"\toprule",
        top,
        r"\midrule",
        *body,
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines)
