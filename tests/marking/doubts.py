"""Look the class over, so that a wrong folder or an odd name gives no sheet that looks real."""

from contextlib import suppress
from itertools import combinations
from pathlib import Path, PurePosixPath
from typing import NoReturn

from marking.faults import NOT_ANALYSED, CannotMark, Fault, OwnDoing, StillEmpty, analysing
from marking.hand_ins import HandIn
from marking.lab import Lab
from marking.names import is_somebodys_work, words_in
from marking.work import CHANGED, NOT_USED, parts_of, their_source, versions_of

LAYOUTS = "CLASS must hold a folder for each student, or loose files as Canvas names them."


def refuse(cause: str) -> NoReturn:
    raise CannotMark(f"{cause} {LAYOUTS}")


def students_in(lab: Lab, hand_in: HandIn) -> int:
    """Guess how many students' work this is, from the versions of one file that lie side by side.

    One in a folder below another, or called casino (1).py, is taken for the same student's.
    """
    most = 1
    for module in hand_in.files:
        paths = versions_of(lab, module, hand_in)
        folders = {path.parent for path in paths}
        paths = [path for path in paths if folders.isdisjoint(path.parent.parents)]
        plain = [path for path in paths if path.stem.endswith(module)]
        most = max(most, len({path.parent for path in paths}), len(plain))
    return most


def check_layout(lab: Lab, folder: Path, hand_ins: list[HandIn], strays: list[Path]) -> None:
    """Refuse a class that is in neither of the two layouts."""
    for stray in strays:
        if is_somebodys_work(stray.name):
            refuse(f"cannot tell whose {stray} is.")
    usable = [hand_in for hand_in in hand_ins if hand_in.files.keys() & lab.modules]
    if not usable:
        cause = f"{folder} has no hand-in with {'.py or '.join(lab.modules)}.py."
        others = strays + [path for hand_in in hand_ins for path in hand_in.unused]
        if any(hand_in.files for hand_in in hand_ins):
            cause += " Is this their lab?"
        elif any(path.suffix.lower() == ".zip" for path in others):
            cause += " Are they still zipped?"
        refuse(cause)
    counts = {hand_in.student: students_in(lab, hand_in) for hand_in in usable}
    without_a_row = sum(counts.values()) - len(counts)
    if without_a_row > list(counts.values()).count(1):  # Too many to be a student's old versions.
        fullest = max(counts, key=lambda student: counts[student])
        refuse(f"what is called {fullest} in {folder} looks like several students' work.")


def all_have_ours(lab: Lab, name: str, hand_ins: list[HandIn]) -> bool:
    """Say whether every hand-in that has the function has ours, as if its lab had given it."""
    module = name.partition(".")[0]
    ours = parts_of(module, lab.answers[module]).get(name)
    versions = []
    for hand_in in hand_ins:
        with suppress(Fault), analysing(name):
            theirs = parts_of(module, their_source(lab, module, hand_in))
            if name in theirs:
                versions.append(theirs[name])
    return bool(versions) and all(version == ours for version in versions)


def plainly_earned(cause: Fault, unmarked: list[str]) -> bool:
    """Say whether the teacher can take a 0 on trust, given the notes on what was not marked."""
    if any(note.startswith((CHANGED, NOT_ANALYSED)) for note in unmarked):
        return False  # The answer may rely on a change, which ours has replaced.
    if isinstance(cause, StillEmpty):  # The work may lie in a file that was not used.
        return not any(note.startswith(NOT_USED) for note in unmarked)
    return isinstance(cause, OwnDoing)


def may_be_one(lab: Lab, one: HandIn, other: HandIn) -> bool:
    """Say whether two rows may be one student's, as kim may be with each of these:

    - Kim or kim (1), in which words_in finds the same words;
    - kim_20481, which adds a number;
    - kim_part_2, which adds words, if one of the two lacks a file.

    Names that differ in a number, as team_1 and team_2 do, are taken for two students'.
    """
    short, long = sorted([words_in(one.student), words_in(other.student)], key=len)
    if one.may_be & other.may_be or "".join(short) == "".join(long):
        return True
    if long[: len(short)] != short:
        return False
    both_are_whole = (one.files.keys() & other.files.keys()).issuperset(lab.modules)
    return "".join(long[len(short) :]).isdigit() or not both_are_whole


def doubts_about(lab: Lab, hand_ins: list[HandIn], strays: list[Path]) -> list[str]:
    """Return a line for each thing that the teacher should know before using the sheet."""
    doubts = [f"Not marked, as it names no student: {stray}" for stray in strays]
    for file in map(PurePosixPath, lab.files):
        is_a_test = file.match("test_*.py") or file.match("*_test.py")
        if is_a_test and not file.is_relative_to("tests/rules"):
            doubts.append(f"Not counted, as it is outside tests/rules: {lab.folder / file}")
    for hand_in in hand_ins:
        if students_in(lab, hand_in) > 1:
            doubts.append(f"One row, though it may be several students' work: {hand_in.student}")
    for one, other in combinations(hand_ins, 2):
        if may_be_one(lab, one, other):
            doubts.append(f"Two rows, though it may be one student: {one.student}, {other.student}")
    given = [name for name in lab.marked if all_have_ours(lab, name, hand_ins)]
    if given:
        doubts.append(
            f"Is {lab.folder} the right lab? Every hand-in that has these has ours, "
            f"word for word: {', '.join(given)}"
        )
    return doubts
