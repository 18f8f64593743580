"""Mark a class, function by function: python tests/grade.py LAB CLASS > marks.csv"""

import argparse
import csv
import io
import os
import signal
import subprocess
import sys
import warnings
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from marking.hand_ins import HandIn, find_hand_ins
from marking.judge import Fault, Lab, judge, open_lab
from marking.trial import STOP, Stopped
from run import find_pytest


def is_a_lab(folder: Path) -> bool:
    return (folder / "tests" / "rules").is_dir() and (folder / "pyproject.toml").is_file()


def check_folders(lab_folder: Path, class_folder: Path) -> None:
    if is_a_lab(class_folder) and not is_a_lab(lab_folder):
        sys.exit("LAB and CLASS are swapped: name the lab first, and then the hand-ins.")
    if not is_a_lab(lab_folder):
        sys.exit(f"{lab_folder} is not a lab. Name the folder that make_lab.py wrote.")
    if not class_folder.is_dir():
        sys.exit(f"{class_folder} is not a folder. Name the one that holds the hand-ins, unzipped.")
    if is_a_lab(class_folder):
        sys.exit(f"{class_folder} is one lab. Name a folder that has a hand-in for each student.")


def need_pytest() -> None:
    try:
        find_pytest(pip_output=subprocess.DEVNULL)
    except SystemExit:
        sys.exit("Could not fetch pytest. Install pytest 7, 8 or 9, or ask tests/run.py why not.")


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"{text:40}", end="\r", file=sys.stderr, flush=True)


def wait_for_all(jobs: list["Future[str]"]) -> None:
    """Wait in short steps, between which Windows too can heed Ctrl-C."""
    waiting = set(jobs)
    while waiting:
        show_progress(f"Marked {len(jobs) - len(waiting)} of {len(jobs)} functions")
        done, waiting = wait(waiting, timeout=0.5)
        for job in done:
            job.result()  # If the machine has let a job down, say so now.
        if STOP.is_set():
            raise Stopped


def judge_class(lab: Lab, hand_ins: list[HandIn], class_folder: Path) -> list[list[str]]:
    """Return, for each hand-in and each function, why it gets 0, or "" if it gets 1."""
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        rows = []
        for hand_in in hand_ins:
            row = []
            for name in lab.marked:
                row.append(pool.submit(judge, lab, name, hand_in.files, class_folder))
            rows.append(row)
        wait_for_all([job for row in rows for job in row])
        return [[job.result() for job in row] for row in rows]
    finally:
        STOP.set()
        pool.shutdown(cancel_futures=True)
        show_progress("")


def remarks(lab: Lab, hand_in: HandIn, class_folder: Path) -> list[str]:
    """Name what was handed in and not used, apart from the lab's own files."""
    names = []
    for path in hand_in.unused:
        name = path.relative_to(class_folder).as_posix()
        if not any(name.endswith(f"/{ours}") for ours in lab.files):
            names.append(name)
    found = []
    if names:
        found.append("not used: " + ", ".join(names))
    if len(hand_in.canvas_ids) > 1:
        found.append("two students may share this row: " + ", ".join(sorted(hand_in.canvas_ids)))
    return found


def as_text(cell: str) -> str:
    """Keep a spreadsheet from taking the cell for a formula."""
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell


def row_for(lab: Lab, hand_in: HandIn, causes: list[str], class_folder: Path) -> list[object]:
    marks = [0 if cause else 1 for cause in causes]
    notes = []
    for name, cause in zip(lab.marked, causes):
        if cause:
            notes.append(f"{name}: {cause.removeprefix(name + ' ')}")
    notes += remarks(lab, hand_in, class_folder)
    return [as_text(hand_in.student), *marks, sum(marks), as_text(" | ".join(notes))]


def grade(lab_folder: Path, class_folder: Path) -> list[list[object]]:
    """Return the rows of the mark sheet, its header first."""
    check_folders(lab_folder, class_folder)
    hand_ins, strays = find_hand_ins(class_folder)
    if not hand_ins:
        sys.exit(f"{class_folder} has no hand-in: no student's folder, and no file from Canvas.")
    if len(hand_ins) > 1 and not any(hand_in.files for hand_in in hand_ins):
        sys.exit(f"No hand-in in {class_folder} has a source file. Are they still zipped?")
    need_pytest()
    lab = open_lab(lab_folder)
    for stray in strays:
        print(f"Not marked, as it names no student: {stray}", file=sys.stderr)
    rows: list[list[object]] = [["student", *lab.marked, "total", "notes"]]
    for hand_in, causes in zip(hand_ins, judge_class(lab, hand_ins, class_folder)):
        rows.append(row_for(lab, hand_in, causes, class_folder))
    return rows


def write_sheet(rows: list[list[object]]) -> None:
    """Write CSV with a BOM, by which a spreadsheet knows it for UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        stdout.write(sheet.getvalue().encode("utf-8-sig", errors="backslashreplace"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Mark each function of each hand-in, as CSV.")
    parser.add_argument("lab", type=Path, metavar="LAB", help="the lab, as make_lab.py wrote it")
    parser.add_argument("hand_ins", type=Path, metavar="CLASS", help="the folder of hand-ins")
    options = parser.parse_args()
    warnings.simplefilter("ignore")  # Python's warnings about a student's code are no news here.
    for ending in [signal.SIGINT, signal.SIGTERM]:  # No exception, which could cut clearing short.
        signal.signal(ending, lambda number, frame: STOP.set())
    try:
        write_sheet(grade(options.lab, options.hand_ins))
    except Stopped:
        print("Stopped, with no marks written.", file=sys.stderr)
        sys.exit(130)
    except Fault as fault:
        sys.exit(f"Cannot mark with {options.lab}: {fault}")
    except OSError as error:
        sys.exit(f"Could not mark the class: {error}")


if __name__ == "__main__":
    main()
