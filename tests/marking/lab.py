"""Open a lab: find its empty functions, and make sure that our own answers pass its tests."""

import ast
import copy
import re
from dataclasses import dataclass
from pathlib import Path

from last_if import bindings, code_in
from marking.faults import CannotMark, Fault, analysing
from marking.hand_ins import files_under
from marking.outcome import CUT_SHORT
from marking.splice import splice
from marking.trial import run_trial
from sources import MODULES, functions_in, is_empty, read_source, source_of


@dataclass
class Lab:
    folder: Path
    marked: list[str]  # Its empty functions, such as casino.ask_bet.
    given: dict[str, str]  # Its source files, by module.
    answers: dict[str, str]  # The same, with those functions filled in.
    files: list[str]  # All that it holds, such as tests/run.py.
    passes: int = 0  # So many tests must pass for a mark. Their ids may change from run to run.

    @property
    def modules(self) -> list[str]:
        """The source files that have a marked function."""
        return sorted({name.partition(".")[0] for name in self.marked})

    def holds_a_copy_of(self, path: Path) -> bool:
        """Say whether a student's file is one of the lab's own, untouched."""
        own = [self.folder / name for name in self.files if path.as_posix().endswith(f"/{name}")]
        words = [file.read_bytes().split() for file in own if file.is_file() and path.is_file()]
        return bool(words) and path.read_bytes().split() in words


def readable_source(path: Path, module: str) -> str:
    """Return the file's text, if Python can read it."""
    try:
        text = str(read_source(path))
        compile(text, module, "exec")
        return text
    except OSError as error:
        raise CannotMark(f"cannot read {path}: {error.strerror}.") from None
    except SyntaxError as error:
        where = f", line {error.lineno}" if error.lineno else ""
        what = error.msg.replace(f" for {str(path)!r}", "")  # A fault of encoding names the path.
        raise Fault(f"{module}.py{where}: {type(error).__name__}: {what}") from None
    except UnicodeDecodeError as error:
        raise Fault(f"{module}.py is not saved as {error.encoding}") from None
    except (ValueError, LookupError, RecursionError, MemoryError) as error:
        raise Fault(f"{module}.py cannot be read: {error}") from None


def check_analysis(module: str, given: str) -> None:
    """Stop if the lab's own code is too much for the marker, since every hand-in will have it."""
    try:
        with analysing(f"the lab's {module}.py"):
            bindings(code_in(given))
    except Fault as fault:
        raise CannotMark(fault) from None


def parameters_of(function: ast.FunctionDef) -> set[str]:
    return {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}


def filled_in(empty: ast.FunctionDef, ours: ast.FunctionDef) -> ast.FunctionDef:
    """Put our body under the lab's def line, with our parameters if that lacks one of them."""
    answer = copy.deepcopy(empty)  # functions_in gives the same one to every caller.
    answer.body = ours.body
    if not parameters_of(ours).issubset(parameters_of(empty)):
        answer.args = copy.deepcopy(ours.args)
        if ours.name == "choose_bet":  # The tests of a stored lab may pass it no start.
            answer.args.defaults = [ast.Constant(1000)]
    return answer


def answers_to(empty: list[ast.FunctionDef], module: str) -> dict[str, list[str]]:
    """Return the lines of our answer to each function. One that a teacher added stays empty."""
    ours = {function.name: function for function in functions_in(source_of(module))}
    answers = {}
    for function in empty:
        answer = filled_in(function, ours.get(function.name, function))
        answers[function.name] = ast.unparse(answer).split("\n")
    return answers


def check_unspoiled(lab: Lab) -> None:
    """Stop if the handout asks for a function that is not empty, as the sheet would lack it."""
    if "README.md" not in lab.files:
        return
    handout = (lab.folder / "README.md").read_text(encoding="utf-8", errors="replace")
    first_list = re.search(r"(^- `\w+\.\w+` *$\n*)+", handout, re.MULTILINE)
    names = re.findall(r"\w+\.\w+", first_list[0]) if first_list else []
    if lab.marked and set(lab.marked).isdisjoint(names):
        return  # A teacher's own handout may list other things, such as the functions that help.
    for name in names:
        if name not in lab.marked:
            raise CannotMark(
                f"the handout asks for {name}, which is not empty in {lab.folder}. "
                f"Empty it again, or take it off the list in {lab.folder / 'README.md'}."
            )


def read_lab(folder: Path) -> Lab:
    files = [path.relative_to(folder).as_posix() for path in files_under(folder)]
    lab = Lab(folder, marked=[], given={}, answers={}, files=files)
    for module in MODULES:
        try:
            given = readable_source(folder / f"{module}.py", module)
        except Fault as fault:
            raise CannotMark(f"the lab's {fault}") from None
        check_analysis(module, given)
        empty = [function for function in functions_in(given) if is_empty(function)]
        lab.marked += [f"{module}.{function.name}" for function in empty]
        lab.given[module] = given
        lab.answers[module] = splice(given, source_of(module), answers_to(empty, module)).text
    check_unspoiled(lab)
    if not lab.marked:
        raise CannotMark(f"{folder} has no empty function. Name the lab as make_lab.py wrote it.")
    return lab


def check_our_answers(lab: Lab, whole: bool = False) -> None:
    """Stop unless our own answers get 1. The first check counts the tests that this takes."""
    outcome = run_trial(lab.folder, lab.answers, lap=None, whole=whole)
    if not outcome.failure and outcome.passes == 0:
        raise CannotMark("the lab's tests are all skipped.")
    if lab.passes == 0 and outcome.failure:
        raise CannotMark(f"our own answers fail the lab's tests: {outcome.failure}")
    if outcome.failure or outcome.passes < lab.passes:
        raise CannotMark(
            "our own answers passed at first and now fail, so a test or the machine is unsteady: "
            + (outcome.failure or CUT_SHORT)
        )
    lab.passes = lab.passes or outcome.passes
