"""Make a lab for students: python tests/make_lab.py FOLDER [MODULE.FUNCTION ...]"""

import argparse
import ast
import difflib
import sys
import tempfile
import tokenize
from pathlib import Path

from handout.samples import SampleFailed
from handout.write import handout
from marking.faults import CannotMark, Stopped, exit_with
from marking.lab import check_our_answers, read_lab
from marking.trial import copy_files, stop_on_signals
from run import FETCHED, find_pytest, has_pytest
from sources import (
    MODULES,
    ROOT,
    above_the_fold,
    definitions_of,
    first_line,
    fold_line,
    is_text,
    source_of,
)

FIRST_SET = [
    "craps_sim.choose_bet",
    "craps_sim.shoot_for_point",
    "casino.ask_bet",
    "casino.shoot_for_point",
]


def stub(source, function):
    """Return the function's def line and its docstring, with no code and no comment."""
    first = function.body[0]
    lines = source.split("\n")[function.lineno - 1 : first_line(first)]
    lines[-1] = lines[-1].encode()[: first.col_offset].decode()  # It may be the def line itself.
    header = [line.rstrip() for line in lines if line.strip() and line.strip()[0] != "#"]
    body = ast.get_source_segment(source, first) if is_text(first) else "pass"
    return [*header, " " * 4 + body]


def emptied(module, names):
    """Return the module's source, with the named functions cut down to their docstrings."""
    source = source_of(module)
    lines = source.split("\n")
    starts = [first_line(statement) for statement in ast.parse(source).body]
    starts.append(fold_line(module))
    for name, function in reversed(above_the_fold(module).items()):
        if f"{module}.{name}" in names:
            # Cut right up to what comes next, as a comment may follow the last line of code.
            next_start = min(start for start in starts if start > function.end_lineno)
            lines[function.lineno - 1 : next_start - 1] = [*stub(source, function), "", ""]
    return "\n".join(lines)


def known_functions():
    names = []
    for module in MODULES:
        names += [f"{module}.{name}" for name in above_the_fold(module)]
    return names


def check_name(name, known):
    if name in known:
        return
    module, _, function = name.partition(".")
    if module in MODULES and definitions_of(function, source_of(module)):
        exit_with(f'{name} is below the comment "# The rest is ...". Name a function above it.')
    alike = difflib.get_close_matches(name, known, n=1)
    advice = f"Did you mean {alike[0]}?" if alike else "Name one such as casino.ask_bet."
    exit_with(f"{name} is not a function of the programs. {advice}")


def check_arguments(folder, names):
    known = known_functions()
    for name in names:
        check_name(name, known)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        exit_with(f"{folder} is in use. Name a new or an empty folder.")
    if difflib.get_close_matches(str(folder), known, cutoff=0.9):  # Even if it is misspelled.
        exit_with(f"{folder} looks like a function. Name the FOLDER first, and then the functions.")


def make_lab(folder, names):
    check_arguments(folder, names)
    readme = handout([name for name in known_functions() if name in names])
    tests = ROOT / "tests"
    copied = [ROOT / ".gitignore", ROOT / "pyproject.toml", tests / "run.py", tests / "conftest.py"]
    copied += [*tests.glob("rules/**/*"), *tests.glob("support/**/*")]
    copy_files(copied, ROOT, folder)
    for module in MODULES:
        with tokenize.open(ROOT / f"{module}.py") as original:  # Its coding line must stay true.
            (folder / f"{module}.py").write_text(emptied(module, names), original.encoding)
    (folder / "README.md").write_text(readme, encoding="utf-8")


def check_a_copy(names):
    """Try our own answers on every test of such a lab. If they fail, nobody can pass."""
    find_pytest()
    with tempfile.TemporaryDirectory(prefix="dice-lab-") as scratch:
        make_lab(Path(scratch), names)
        check_our_answers(read_lab(Path(scratch)), whole=True)


def main():
    parser = argparse.ArgumentParser(description="Make a lab, with some functions left to write.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or an empty folder")
    parser.add_argument("names", nargs="*", default=FIRST_SET, metavar="MODULE.FUNCTION")
    options = parser.parse_args()
    can_check = has_pytest() or FETCHED.is_dir()
    stop_on_signals()
    try:
        check_arguments(options.folder, options.names)
        if can_check:
            check_a_copy(options.names)
        make_lab(options.folder, options.names)
    except Stopped:
        print("Stopped, with no lab written.", file=sys.stderr)
        sys.exit(130)
    except (CannotMark, OSError, SampleFailed) as error:
        exit_with(f"Could not make the lab: {error}")
    if can_check:
        print("The lab is ready. Its README.md tells students what to do.")
    else:
        print("The lab is written but unchecked, as there is no pytest. tests/run.py fetches one.")


if __name__ == "__main__":
    main()
