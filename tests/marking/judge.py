"""Judge one function of one student's alone, with every other function ours."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from marking.hand_ins import files_under
from marking.splice import Spliced, splice
from marking.trial import CUT_SHORT, run_trial
from sources import MODULES, definitions_of, functions_in, is_empty, read_source, source_of


class Fault(Exception):
    """What is wrong with a hand-in or with the lab, in a few words."""


@dataclass
class Lab:
    folder: Path
    marked: list[str]  # Its empty functions, such as casino.ask_bet.
    answers: dict[str, str]  # Its source files by module, with those functions filled in.
    tests: set[str]  # Every test that must pass for a mark.
    files: list[str]  # All that it holds, such as tests/run.py.


def readable_source(path: Path, module: str) -> str:
    """Return the file's text, if Python can read it."""
    try:
        text = read_source(path)
        ast.parse(text)
    except SyntaxError as error:
        where = f", line {error.lineno}" if error.lineno else ""
        cause = error.msg.replace(f" for {str(path)!r}", "")  # A fault of encoding names the path.
        raise Fault(f"{module}.py{where}: {type(error).__name__}: {cause}") from None
    except UnicodeDecodeError as error:
        raise Fault(f"{module}.py is not saved as {error.encoding}") from None
    except OSError as error:
        raise Fault(f"{module}.py cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, RecursionError, MemoryError) as error:
        raise Fault(f"{module}.py cannot be read: {error}") from None
    return str(text)


def open_lab(folder: Path) -> Lab:
    """Find the lab's empty functions, and make sure that our own answers pass its tests."""
    marked, answers = [], {}
    for module in MODULES:
        given = readable_source(folder / f"{module}.py", module)
        empty = [function.name for function in functions_in(given) if is_empty(function)]
        marked += [f"{module}.{name}" for name in empty]
        answers[module] = splice(given, source_of(module), set(empty)).text
    if not marked:
        raise Fault("it has no empty function. Name the lab as make_lab.py wrote it.")
    outcome = run_trial(folder, answers)
    if outcome.failure or not outcome.passed:
        raise Fault(f"our own answers fail its tests: {outcome.failure or 'all are skipped'}")
    files = [path.relative_to(folder).as_posix() for path in files_under(folder)]
    return Lab(folder, marked, answers, outcome.passed, files)


def their_source(module: str, paths: list[Path], class_folder: Path) -> str:
    """Return the student's source file, of which there must be just one version."""
    if not paths:
        raise Fault(f"{module}.py is missing")
    if len(paths) > 1 and len({readable_or_not(path) for path in paths}) > 1:
        names = " or ".join(path.relative_to(class_folder).as_posix() for path in paths)
        raise Fault(f"cannot tell whether {names} is meant. Remove one, and mark again.")
    return readable_source(paths[0], module)


def readable_or_not(path: Path) -> str:
    """Return what tells two files apart: the text or, failing that, the path."""
    try:
        return readable_source(path, path.stem)
    except Fault:
        return str(path)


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


def among_ours(lab: Lab, name: str, theirs: dict[str, str]) -> dict[str, Spliced]:
    """Return all four source files, in which of the lab's functions only this one is theirs."""
    files = {module: Spliced(text) for module, text in lab.answers.items()}
    for module, text in theirs.items():
        given = [function.name for function in functions_in(lab.answers[module])]
        others = {function for function in given if f"{module}.{function}" != name}
        files[module] = splice(text, lab.answers[module], others)
        try:  # Some syntax errors, such as a break outside a loop, show only now.
            compile(files[module].text, module, "exec")
        except SyntaxError as error:
            line = (error.lineno or 0) - files[module].added
            raise Fault(f"{module}.py, line {line}: SyntaxError: {error.msg}") from None
    return files


def in_their_lines(failure: str, files: dict[str, Spliced]) -> str:
    """Turn the failure's line numbers into those of the file that was handed in."""
    named = re.search(r"(\w+)\.py\b", failure)
    if not named or named[1] not in files:
        return failure
    added = files[named[1]].added

    def renumber(place: "re.Match[str]") -> str:
        line = int(place[1]) - added
        return f"line {line}" if added and line > 0 else "a given line"

    return re.sub(r"\bline (\d+)", renumber, failure)


def judge(lab: Lab, name: str, handed_in: dict[str, list[Path]], class_folder: Path) -> str:
    """Return why the function gets 0, or "" if it gets 1."""
    module = name.partition(".")[0]
    try:
        theirs = {module: their_source(module, handed_in.get(module, []), class_folder)}
        check_written(name, theirs[module])
        if module != "common" and "common" in handed_in:
            theirs["common"] = their_source("common", handed_in["common"], class_folder)
        files = among_ours(lab, name, theirs)
    except Fault as fault:
        return str(fault)
    sources = {module: file.text for module, file in files.items()}
    outcome = run_trial(lab.folder, sources, ours=lab.answers)
    if outcome.failure:
        return in_their_lines(outcome.failure, files).removesuffix(":")[:200]
    return "" if outcome.passed == lab.tests else CUT_SHORT
