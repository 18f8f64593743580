"""Write the mark sheet: a row for each student, with a note for each 0."""

import csv
import io
import sys

from marking.faults import Fault
from marking.lab import Lab

LONGEST = 400  # Characters of one cause. A cell of Excel's holds 32,767.


def as_text(cell: str) -> str:
    """Keep a spreadsheet from taking the cell for a formula."""
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell


def row_for(lab: Lab, student: str, causes: dict[str, Fault], unmarked: list[str]) -> list[object]:
    """Return the student's row, given the cause of each 0 and the notes on what was not marked."""
    marks = [0 if name in causes else 1 for name in lab.marked]
    notes = []
    for name, cause in causes.items():
        notes.append(f"{name}: {str(cause).removeprefix(name + ' ')[:LONGEST]}")
    return [as_text(student), *marks, sum(marks), as_text(" | ".join(notes + unmarked))]


def write_sheet(rows: list[list[object]]) -> None:
    """Write CSV with a BOM, by which a spreadsheet knows it for UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        stdout.write(sheet.getvalue().encode("utf-8-sig", errors="backslashreplace"))
