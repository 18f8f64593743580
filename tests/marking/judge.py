"""Judge a student's functions, together or alone, with every other function ours."""

import ast
import builtins
import re
from contextlib import suppress
from typing import Optional

import course_rules
from last_if import as_it_runs, bindings, stranded_in
from marking.faults import Fault, OwnDoing, StillEmpty, analysing
from marking.hand_ins import HandIn
from marking.lab import Lab, check_our_answers
from marking.outcome import CUT_SHORT, Outcome
from marking.reach import left_out, needs_of, reached_by
from marking.splice import Spliced, as_ours, functions_of, splice
from marking.trial import LAST_IF, run_trial
from marking.work import their_source
from sources import MODULES, definitions_of, is_empty

IN_THE_SOURCE = re.compile(rf"\b({'|'.join(MODULES)})\.\w")  # As in casino.py, or casino.ask_bet.

Sources = dict[str, str]  # A student's source files, by module.
Stranded = dict[str, str]  # Each name that stands below the last if, with its message.


def check_written(name: str, source: str, stranded: Stranded) -> None:
    module, _, function = name.partition(".")
    found = definitions_of(function, source)
    if found and not is_empty(found[-1]):
        return
    if function in stranded:
        raise Fault(stranded[function])
    if not found:
        raise Fault(f"{module}.py has no def {function} at its left margin")
    if len(found) > 1:
        lines = f"at lines {found[0].lineno} and {found[-1].lineno}"
        raise Fault(f"{name} is defined twice, {lines}, and the last one is empty.")
    raise StillEmpty(f"{name} is still empty.")


def read_sources(lab: Lab, name: str, hand_in: HandIn) -> tuple[Sources, Stranded]:
    """Read the function's file and any common.py. Refuse a function that is not written there."""
    module = name.partition(".")[0]
    source = their_source(lab, module, hand_in)
    stranded = {}
    if module != "common" and LAST_IF in lab.files:  # A lab of format 1 to 3 has no such rule.
        stranded = stranded_in(f"{module}.py", source)
        source = as_it_runs(source)
    check_written(name, source, stranded)
    theirs = {module: source}
    if module != "common" and "common" in hand_in.files:
        theirs["common"] = their_source(lab, "common", hand_in)
    return theirs, stranded


def names_needed(lab: Lab, name: str, theirs: Sources) -> set[str]:
    """Return the names that the function needs its own file to define."""
    module = name.partition(".")[0]
    reached = reach_of(lab, [name], theirs) - set(lab.marked)
    words = {each.partition(".")[2] for each in reached if each.startswith(f"{module}.")}
    return words - set(dir(builtins))


def check_needs_nothing_stranded(lab: Lab, name: str, theirs: Sources, stranded: Stranded) -> None:
    """Refuse a function that needs a name from below the last if. This may take a trial."""
    if not stranded:
        return
    module = name.partition(".")[0]
    defined = bindings(ast.parse(theirs[module]).body)
    has_a_star_import = "*" in defined
    lacking = names_needed(lab, name, theirs) - defined.keys()
    for word, message in stranded.items():
        if word in lacking or (word == "*" and lacking):
            # Only a trial can tell whether a star import above the if supplies the name.
            if not has_a_star_import or not has_a_fair_chance(lab, name, theirs):
                raise Fault(message)


def our_functions(lab: Lab, on_trial: list[str], module: str) -> dict[str, list[str]]:
    """Return the lines of each function of ours that takes the place of theirs."""
    ours = {}
    for function, lines in functions_of(lab.answers[module]).items():
        if f"{module}.{function}" not in on_trial:
            ours[function] = lines
    return ours


def reach_of(lab: Lab, on_trial: list[str], theirs: Sources) -> set[str]:
    """Return what the functions on trial reach, other than through one that ours replaces."""
    ours = set()
    for module in theirs:
        for function in our_functions(lab, on_trial, module):
            ours.add(f"{module}.{function}")
    return reached_by(theirs, on_trial, ours)


def among_ours(lab: Lab, on_trial: list[str], theirs: Sources) -> dict[str, Spliced]:
    """Return their files, with no function of theirs but those on trial and what these reach."""
    reached = reach_of(lab, on_trial, theirs)
    files = {}
    for module, source in theirs.items():
        swapped = left_out(module, theirs, reached) | our_functions(lab, on_trial, module)
        files[module] = splice(source, lab.answers[module], swapped)
    return files


def outcome_of(lab: Lab, files: dict[str, Spliced]) -> Outcome:
    """Run the lab's tests on these files and the rest of ours."""
    sources = {**lab.answers, **{module: file.text for module, file in files.items()}}
    outcome = run_trial(lab.folder, sources, lap=lambda: check_our_answers(lab))
    if not outcome.failure and outcome.passes < lab.passes:
        return Outcome(CUT_SHORT)
    return outcome


def lasting_failure_of(lab: Lab, files: dict[str, Spliced]) -> str:
    """Return why the tests fail, or "". Try again after a failure that may be the machine's."""
    outcome = outcome_of(lab, files)
    if outcome.failure and not IN_THE_SOURCE.search(outcome.failure):
        check_our_answers(lab)  # This stops the marking if the test or the machine fails ours too.
        if not outcome.is_a_verdict:
            outcome = outcome_of(lab, files)
    return outcome.failure


def has_a_fair_chance(lab: Lab, name: str, theirs: Sources) -> bool:
    """Say whether their files pass with our function, and all is there that theirs would need."""
    files = among_ours(lab, [], theirs)
    in_common = functions_of(theirs.get("common", ""))  # Though files leaves its helpers out.
    for module, file in among_ours(lab, [name], theirs).items():
        needs = as_ours(needs_of(file.text, in_common))
        files[f"tests/rules/test_needs_of_{module}"] = Spliced(needs)  # pytest will import it.
    return not lasting_failure_of(lab, files)


def forbidden_import_in(files: dict[str, Spliced]) -> str:
    """Name the rule, for an import that fails before the lab's test of the rules can run."""
    for module, file in files.items():
        for message in course_rules.faults(f"{module}.py", file.text):
            if course_rules.IMPORTS in message:
                return str(message.replace("\n    ", ": "))  # The line of code comes last.
    return ""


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
    written, all_theirs = [], {}
    for name in lab.marked:
        with suppress(Fault), analysing("the code"):
            theirs, stranded = read_sources(lab, name, hand_in)
            check_needs_nothing_stranded(lab, name, theirs, stranded)
            all_theirs.update(theirs)
            written.append(name)
    with suppress(Fault), analysing("the code"):  # judge will meet the fault again, and name it.
        if len(written) > 1 and not outcome_of(lab, among_ours(lab, written, all_theirs)).failure:
            return written
    return []


def judge(lab: Lab, name: str, hand_in: HandIn) -> Optional[Fault]:
    """Return why one function gets 0, or None if it gets 1."""
    try:
        with analysing("the code"):
            theirs, stranded = read_sources(lab, name, hand_in)
            check_needs_nothing_stranded(lab, name, theirs, stranded)
            return try_alone(lab, name, theirs)
    except Fault as fault:
        return fault


def try_alone(lab: Lab, name: str, theirs: Sources) -> Optional[Fault]:
    """Run the lab's tests with this one function of theirs. Return why they fail, if they do."""
    files = among_ours(lab, [name], theirs)
    failure = lasting_failure_of(lab, files)
    if not failure:
        return None
    if failure.startswith(CUT_SHORT):
        failure = breakpoint_in(files) or failure
    if failure.startswith(("ImportError", "ModuleNotFoundError")):
        failure = forbidden_import_in(files) or failure
    named = re.search(r".*\b(\w+)\.py\b", failure)  # The last file named is the place of the fault.
    if named and named[1] in files:
        failure = files[named[1]].in_their_lines(failure)
    kind = OwnDoing if has_a_fair_chance(lab, name, theirs) else Fault
    return kind(failure.removesuffix(":"))
