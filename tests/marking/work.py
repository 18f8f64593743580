"""Read a student's source files, and see what in a hand-in the marks leave out."""

import ast
from contextlib import suppress
from pathlib import Path

from last_if import as_it_runs, bindings, code_below, code_in, main_ifs
from marking.faults import Fault, analysing
from marking.hand_ins import HandIn
from marking.lab import Lab, readable_source

CHANGED = "given code changed"
NOT_USED = "not used"


def text_or_path(path: Path) -> str:
    """Return what tells two files apart: the text or, failing that, the path."""
    try:
        return readable_source(path, path.stem)
    except Fault:
        return str(path)


def versions_of(lab: Lab, module: str, hand_in: HandIn) -> list[Path]:
    """Return the copies that may be meant. An untouched one counts only if no other is there."""
    paths = hand_in.files.get(module, [])
    if len(paths) < 2:
        return paths
    touched = [path for path in paths if text_or_path(path).split() != lab.given[module].split()]
    return touched or paths[:1]


def their_source(lab: Lab, module: str, hand_in: HandIn) -> str:
    """Return the student's source file, of which there must be just one version."""
    paths = versions_of(lab, module, hand_in)
    if not paths:
        raise Fault(f"{module}.py is missing")
    if len(paths) > 1 and len({text_or_path(path) for path in paths}) > 1:
        names = hand_in.name_a_few(paths, " or ")
        raise Fault(f"cannot tell whether {names} is meant. Keep one, and mark again.")
    return readable_source(paths[0], module)


def parts_of(module: str, source: str) -> dict[str, object]:
    """Return what a run has of each function, each import and the last if, by a name for it."""
    parts: dict[str, object] = {}
    if module != "common":  # That is only ever imported.
        parts[f"the last if of {module}.py"] = [ast.dump(node) for node in main_ifs(source)]
        source = as_it_runs(source)
    for name, meaning in bindings(code_in(source)).items():
        parts[f"{module}.{name}"] = meaning
    return parts


def changes_in(lab: Lab, module: str, hand_in: HandIn) -> list[str]:
    """Name each given part of the module that the student has changed, or taken out."""
    try:
        theirs = parts_of(module, their_source(lab, module, hand_in))
    except Fault:  # If the marks need the file, the cause of a 0 has said so.
        return [] if module in [*lab.modules, "common"] else [f"{module}.py"]
    given = parts_of(module, lab.given[module])
    return [name for name in given if name not in lab.marked and theirs.get(name) != given[name]]


def leftovers_in(lab: Lab, module: str, hand_in: HandIn) -> list[str]:
    """Return a note on where the code below the program's last if begins, if there is any."""
    if module == "common":  # That is only ever imported.
        return []
    with suppress(Fault):  # changes_in deals with a file that cannot be read.
        below = code_below(their_source(lab, module, hand_in))
        if below:
            return [f"code below the last if: {module}.py, line {below[0].lineno}"]
    return []


def left_unmarked(lab: Lab, hand_in: HandIn) -> list[str]:
    """Return the notes on changed given code, on code below a last if, and on files not used."""
    changes, notes = [], []
    for module in hand_in.files:
        try:
            with analysing(f"{module}.py"):
                changes += changes_in(lab, module, hand_in)
                notes += leftovers_in(lab, module, hand_in)
        except Fault as fault:
            notes.append(str(fault))
    if changes:
        notes.insert(0, f"{CHANGED}: " + ", ".join(changes))
    unused = [path for path in hand_in.unused if not lab.holds_a_copy_of(path)]
    if unused:
        notes.append(f"{NOT_USED}: " + hand_in.name_a_few(unused, ", "))
    return notes
