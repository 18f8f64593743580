"""Mark a class, function by function: python tests/grade.py LAB CLASS > marks.csv"""

import argparse
import os
import subprocess
import sys
import warnings
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from marking.doubts import check_layout, doubts_about, plainly_earned
from marking.faults import CannotMark, Fault, Stopped, exit_with, one_line
from marking.hand_ins import HandIn, find_hand_ins
from marking.judge import judge, right_together
from marking.lab import Lab, check_our_answers, read_lab
from marking.sheet import row_for, write_sheet
from marking.trial import STOP, stop_on_signals
from marking.work import left_unmarked
from run import find_pytest


def is_a_lab(folder: Path) -> bool:
    names = os.listdir(folder) if folder.is_dir() else []  # If it cannot be read, this names it.
    return "pyproject.toml" in names and (folder / "tests" / "rules").is_dir()


def check_folders(lab_folder: Path, class_folder: Path) -> None:
    if is_a_lab(class_folder) and not is_a_lab(lab_folder):
        exit_with("LAB and CLASS are swapped: name the lab first, and then the hand-ins.")
    if not is_a_lab(lab_folder):
        exit_with(f"{lab_folder} is not a lab. Name the folder that make_lab.py wrote.")
    if not class_folder.is_dir():
        exit_with(
            f"{class_folder} is not a folder. Name the one that holds the hand-ins, unzipped."
        )
    if is_a_lab(class_folder):
        exit_with(f"{class_folder} is one lab. Name a folder that has a hand-in for each student.")


def need_pytest() -> None:
    try:
        find_pytest(pip_output=subprocess.DEVNULL)
    except SystemExit:
        exit_with("Could not fetch pytest. Install pytest 7, 8 or 9, or ask tests/run.py why not.")


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"{text:40}", end="\r", file=sys.stderr, flush=True)


def wait_for_all(jobs: Sequence["Future[Any]"], progress: str) -> None:
    """Wait in short steps, between which Windows too can heed Ctrl-C."""
    waiting = set(jobs)
    while waiting:
        show_progress(progress.format(len(jobs) - len(waiting), len(jobs)))
        done, waiting = wait(waiting, timeout=0.5)
        for job in done:
            job.result()  # If the machine has let a job down, say so now.
        if STOP.is_set():
            raise Stopped


def judge_class(lab: Lab, hand_ins: list[HandIn]) -> list[dict[str, Fault]]:
    """Return, for each hand-in, the functions that get 0, each with its cause."""
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        together = [pool.submit(right_together, lab, hand_in) for hand_in in hand_ins]
        wait_for_all(together, "Tried {} of {} hand-ins")
        rows = []
        for hand_in, right in zip(hand_ins, together):
            open_names = [name for name in lab.marked if name not in right.result()]
            rows.append({name: pool.submit(judge, lab, name, hand_in) for name in open_names})
        alone = [job for row in rows for job in row.values()]
        wait_for_all(alone, "Marked {} of {} functions alone")
        return [{name: why for name, job in row.items() if (why := job.result())} for row in rows]
    finally:
        STOP.set()
        pool.shutdown(cancel_futures=True)
        show_progress("")


def grade(lab_folder: Path, class_folder: Path) -> list[list[object]]:
    """Return the rows of the mark sheet, its header first."""
    check_folders(lab_folder, class_folder)
    lab = read_lab(lab_folder)
    hand_ins, strays = find_hand_ins(class_folder)
    check_layout(lab, class_folder, hand_ins, strays)
    need_pytest()
    check_our_answers(lab)
    rows: list[list[object]] = [["student", *lab.marked, "total", "notes"]]
    to_look_at = []
    for hand_in, causes in zip(hand_ins, judge_class(lab, hand_ins)):
        unmarked = left_unmarked(lab, hand_in)  # A file that has gone by now stops the marking.
        rows.append(row_for(lab, hand_in.student, causes, unmarked))
        if not all(plainly_earned(cause, unmarked) for cause in causes.values()):
            to_look_at.append(f"A hand-in to look at, as a 0 may not be earned: {hand_in.student}")
    for doubt in doubts_about(lab, hand_ins, strays) + to_look_at:
        print(one_line(doubt), file=sys.stderr)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description="Mark each function of each hand-in, as CSV.")
    parser.add_argument("lab", type=Path, metavar="LAB", help="the lab, as make_lab.py wrote it")
    parser.add_argument("hand_ins", type=Path, metavar="CLASS", help="the folder of hand-ins")
    options = parser.parse_args()
    warnings.simplefilter("ignore")  # Python's warnings about a student's code are no news here.
    stop_on_signals()
    try:
        write_sheet(grade(options.lab, options.hand_ins))
    except Stopped:
        print("Stopped, with no marks written.", file=sys.stderr)
        sys.exit(130)
    except (CannotMark, OSError, RuntimeError) as error:  # The last: no thread could start.
        exit_with(f"Could not mark the class: {error}")


if __name__ == "__main__":
    main()
