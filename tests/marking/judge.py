"""Judge a student's functions, together or alone, with every other function ours."""

import ast
import builtins
import re
from contextlib import suppress
from pathlib import Path

from last_if import bindings, stranded_in
from marking.faults import Fault, FileFault
from marking.hand_ins import HandIn
from marking.lab import Lab, check_our_answers, readable_source
from marking.outcome import CUT_SHORT, TOO_SLOW
from marking.reach import left_out, reached_by
from marking.splice import Spliced, functions_of, splice
from marking.trial import LAST_IF, run_trial
from sources import MODULES, definitions_of, is_empty

IN_THE_SOURCE = re.compile(rf"\b({'|'.join(MODULES)})\.\w")  # As in casino.py, or casino.ask_bet.


def readable_or_not(path: Path) -> str:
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
    touched = [path for path in paths if readable_or_not(path).split() != lab.given[module].split()]
    return touched or paths[:1]


def their_source(lab: Lab, module: str, hand_in: HandIn) -> str:
    """Return the student's source file, of which there must be just one version."""
    paths = versions_of(lab, module, hand_in)
    if not paths:
        raise FileFault(f"{module}.py is missing")
    if len(paths) > 1 and len({readable_or_not(path) for path in paths}) > 1:
        names = hand_in.name_a_few(paths, " or ")
        raise FileFault(f"cannot tell whether {names} is meant. Keep one, and mark again.")
    return readable_source(paths[0], module)


def check_written(name: str, source: str) -> None:
    module, _, function = name.partition(".")
    found = definitions_of(function, source)
    if not found:
        raise Fault(f"{module}.py has no def {function} at its left margin")
    if is_empty(found[-1]) and len(found) > 1:
        lines = f"at lines {found[0].lineno} and {found[-1].lineno}"
        raise Fault(f"{name} is defined twice, {lines}, and the last one is empty.")
    if is_empty(found[-1]):
        raise Fault(f"{name} is still empty.")


def check_in_time(lab: Lab, name: str, theirs: dict[str, str]) -> None:
    """Blame what stands below the last if on the functions that reach it, and on no other."""
    module = name.partition(".")[0]
    ours = set(our_functions(lab, [name], theirs))
    reached = reached_by(theirs, [name], ours) - (set(lab.marked) - {name})
    words = {each.partition(".")[2] for each in reached if each.startswith(f"{module}.")}
    bound = {word for line in ast.parse(theirs[module]).body for word in bindings(line)}
    if words - bound - set(dir(builtins)):  # Such a word may come from a star import.
        words.add("*")
    for stranded in stranded_in(f"{module}.py", theirs[module]):
        if stranded.name in words:
            raise Fault(stranded.message)


def their_sources(lab: Lab, name: str, hand_in: HandIn) -> dict[str, str]:
    """Return the student's files that a function needs: its own, and any common.py."""
    module = name.partition(".")[0]
    theirs = {module: their_source(lab, module, hand_in)}
    check_written(name, theirs[module])
    if module != "common" and "common" in hand_in.files:
        theirs["common"] = their_source(lab, "common", hand_in)
    if module != "common" and LAST_IF in lab.files:  # A lab of format 1 to 3 has no such rule.
        check_in_time(lab, name, theirs)
    return theirs


def our_functions(lab: Lab, on_trial: list[str], theirs: dict[str, str]) -> dict[str, list[str]]:
    """Return the lines of each function of ours that takes the place of theirs."""
    swapped = {}
    for module in theirs:
        for function, lines in functions_of(lab.answers[module]).items():
            if f"{module}.{function}" not in on_trial:
                swapped[f"{module}.{function}"] = lines
    return swapped


def among_ours(lab: Lab, on_trial: list[str], theirs: dict[str, str]) -> dict[str, Spliced]:
    """Return their files, with no function of theirs but those on trial and what these reach."""
    swapped = our_functions(lab, on_trial, theirs)
    swapped.update(left_out(theirs, on_trial, ours=set(swapped)))
    files = {}
    for module, source in theirs.items():
        here = {
            name.removeprefix(f"{module}."): lines
            for name, lines in swapped.items()
            if name.startswith(f"{module}.")
        }
        files[module] = splice(source, lab.answers[module], here)
    return files


def failure_of(lab: Lab, files: dict[str, Spliced]) -> str:
    """Run the lab's tests on these files and the rest of ours. Return "" if they all pass."""
    sources = {**lab.answers, **{module: file.text for module, file in files.items()}}
    outcome = run_trial(lab.folder, sources, lap=lambda: check_our_answers(lab))
    if not outcome.failure and outcome.passes < lab.passes:
        return CUT_SHORT
    return outcome.failure


def breakpoint_in(files: dict[str, Spliced]) -> str:
    """Name a call of the debugger, which ends a trial as it finds no keyboard."""
    for module, file in files.items():
        for node in ast.walk(ast.parse(file.text)):
            if isinstance(node, ast.Call):
                called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if called in ["breakpoint", "set_trace"]:
                    return f"{module}.py, line {node.lineno}: {called}() was left in"
    return ""


def right_together(lab: Lab, hand_in: HandIn) -> list[str]:
    """Try all that is written at once, as the student's own run does. Return it if it passes."""
    written, theirs = [], {}
    for name in lab.marked:
        with suppress(Fault):
            theirs.update(their_sources(lab, name, hand_in))
            written.append(name)
    if len(written) < 2 or failure_of(lab, among_ours(lab, written, theirs)):
        return []
    return written


def judge(lab: Lab, name: str, hand_in: HandIn) -> str:
    """Try one function alone. Return why it gets 0, or "" if it gets 1."""
    try:
        files = among_ours(lab, [name], their_sources(lab, name, hand_in))
    except Fault as fault:
        return str(fault)
    failure = failure_of(lab, files)
    if failure and failure != TOO_SLOW and not IN_THE_SOURCE.search(failure):
        check_our_answers(lab)  # Nothing points at the student, so it may be the machine.
        if failure.startswith(CUT_SHORT):  # And its fault may have passed by now.
            failure = breakpoint_in(files) or failure_of(lab, files)
    named = re.search(r"(\w+)\.py\b", failure)
    if named and named[1] in files:
        failure = files[named[1]].in_their_lines(failure)
    return failure.removesuffix(":")
