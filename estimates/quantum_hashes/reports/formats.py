"""Writes tables as text, Markdown, LaTeX and HTML, and records as CSV."""

import csv
import html
import io
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from quantum_hashes.reports.table import Table

FORMATS = ("text", "json", "csv", "markdown", "latex", "html")
_BY_SUFFIX = {".json": "json", ".csv": "csv", ".md": "markdown", ".tex": "latex", ".html": "html"}

_LATEX = {char: "\\" + char for char in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as arguments of the line break before it.
    "[": "{[}",
    "*": "{*}",
    "×": r"$\times$",
    "·": r"$\cdot$",
    "†": r"$^\dagger$",
    "ø": r"{\o}",
}


def format_for(path: str | Path | None) -> str:
    """Return the format that a file's ending suggests."""
    return _BY_SUFFIX.get(Path(path or "").suffix.lower(), "text")


def render(tables: list[Table], name: str) -> str:
    writers: dict[str, Callable[[Table], str]] = {
        "text": _text,
        "markdown": _markdown,
        "latex": _latex,
        "html": _html,
    }
    header = "% These tables need \\usepackage{booktabs}.\n" if name == "latex" else ""
    return header + "\n".join(map(writers[name], tables))


def to_csv(records: list[dict[str, Any]]) -> str:
    """Return one row for each record, with nested keys joined by dots."""
    rows = [dict(_flattened("", record)) for record in records]
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, {key: None for row in rows for key in row}, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue()


def _flattened(key: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flattened(f"{key}.{name}" if key else str(name), item)
    elif isinstance(value, str):
        # A spreadsheet would run such a cell as a formula.
        yield key, f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    elif value is not None:
        yield key, value


def _text(table: Table) -> str:
    from rich import box
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    for position, heading in enumerate(table.columns):
        is_text = position < table.text_columns
        drawn.add_column(
            Text(heading),
            justify="left" if is_text else "right",
            no_wrap=not is_text,
            overflow="fold",
        )
    for row in table.rows:
        drawn.add_row(*(Text(_one_line(cell)) for cell in row))
    buffer = io.StringIO()
    width = max(80, min(shutil.get_terminal_size().columns, 120))
    console = Console(file=buffer, width=width, color_system=None, force_jupyter=False)
    if (
        console.measure(drawn, options=console.options.update_width(1000)).maximum
        + len(table.columns)
        <= width
    ):
        drawn.padding = (0, 1, 0, 0)
    console.print(Text(table.title), drawn, *map(Text, table.notes), sep="\n")
    return "".join(f"{line.rstrip()}\n" for line in buffer.getvalue().splitlines())


def _markdown(table: Table) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", _one_line(text))

    def row(cells: list[str]) -> str:
        return f"| {' | '.join(cells)} |\n"

    rule = ["---" if i < table.text_columns else "---:" for i in range(len(table.columns))]
    lines = [list(map(escaped, cells)) for cells in (table.columns, *table.rows)]
    notes = "".join(f"\n{escaped(note)}\n" for note in table.notes)
    return f"**{escaped(table.title)}**\n\n{''.join(map(row, [lines[0], rule, *lines[1:]]))}{notes}"


def _latex(table: Table) -> str:
    def escaped(text: str) -> str:
        return "".join(_LATEX.get(char, char) for char in _one_line(text))

    def typeset(text: str) -> str:
        return re.sub(r"2\\textasciicircum\{\}(-?\d+(?:\.\d+)?)", r"$2^{\1}$", escaped(text))

    headings = (
        r"\shortstack{" + r"\\".join(map(typeset, h.split("\n"))) + "}" for h in table.columns
    )
    rows = (
        " & ".join([escaped(first), *map(typeset, rest)]) + r" \\" for first, *rest in table.rows
    )
    alignment = "l" * table.text_columns + "r" * (len(table.columns) - table.text_columns)
    characters = sum(max(map(len, column)) + 1 for column in zip(*table.rows, strict=True))
    size = r"\footnotesize" if characters < 70 else r"\scriptsize"
    lines = [
        r"\begin{table}[!htbp]",
        rf"\centering{size}\setlength{{\tabcolsep}}{{3pt}}",
        rf"\caption{{{typeset(' '.join([f'{table.title}.', *table.notes]))}}}",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        " & ".join(headings) + r" \\",
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _html(table: Table) -> str:
    def row(tag: str, cells: list[str]) -> str:
        sides = ["left"] * table.text_columns + ["right"] * len(cells)
        content = "".join(
            f'<{tag} style="text-align: {side}">{html.escape(_one_line(cell))}</{tag}>'
            for cell, side in zip(cells, sides, strict=False)
        )
        return f"<tr>{content}</tr>\n"

    body = "".join(row("td", cells) for cells in table.rows)
    notes = "".join(f"<p>{html.escape(note)}</p>\n" for note in table.notes)
    return (
        f"<table>\n<caption>{html.escape(table.title)}</caption>\n"
        f"<thead>{row('th', table.columns)}</thead>\n<tbody>\n{body}</tbody>\n</table>\n{notes}"
    )


def _one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
