"""Write the mark sheet: a row for each student, with a note for each 0."""

import csv
import io
import sys

from marking.hand_ins import HandIn
from marking.lab import Lab

LONGEST = 400  # Characters of one cause. A cell of Excel's holds 32,767.


def as_text(cell: str) -> str:
    """Keep a spreadsheet from taking the cell for a formula."""
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell


def row_for(lab: Lab, hand_in: HandIn, causes: dict[str, str]) -> list[object]:
    """Return the student's row, given the cause of each function's 0."""
    marks = [0 if name in causes else 1 for name in lab.marked]
    notes = []
    for name, cause in causes.items():
        notes.append(f"{name}: {cause.removeprefix(name + ' ')[:LONGEST]}")
    unused = lab.not_its_own(hand_in.unused)
    if unused:
        notes.append("not used: " + hand_in.name_a_few(unused, ", "))
    return [as_text(hand_in.student), *marks, sum(marks), as_text(" | ".join(notes))]


def write_sheet(rows: list[list[object]]) -> None:
    """Write CSV with a BOM, by which a spreadsheet knows it for UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        stdout.write(sheet.getvalue().encode("utf-8-sig", errors="backslashreplace"))
