"""Find the students whose 0 comes from the files that they handed in, and not from their code."""

from marking.faults import Fault, FileFault
from marking.hand_ins import HandIn, a_few
from marking.judge import their_source
from marking.lab import Lab


def files_cost_a_mark(lab: Lab, module: str, hand_in: HandIn) -> bool:
    """Say whether the module's file keeps the student's code from being tried."""
    try:
        words = their_source(lab, module, hand_in).split()
    except FileFault:
        return module in lab.modules or module in hand_in.files
    except Fault:
        return False
    others = lab.not_its_own(hand_in.unused)
    may_lie_elsewhere = any({".py", ".zip"} & set(path.suffixes) for path in others)
    is_unwritten = words == [] or (words == lab.given[module].split() and may_lie_elsewhere)
    return module in lab.modules and is_unwritten


def unearned_zeros(lab: Lab, hand_ins: list[HandIn]) -> list[str]:
    """Return the one line that names the students whose files cost them a mark, if any did."""
    modules = {*lab.modules, "common"}
    students = []
    for hand_in in hand_ins:
        if [module for module in modules if files_cost_a_mark(lab, module, hand_in)]:
            students.append(hand_in.student)
    cause = "A 0 for a file that is missing, empty, doubled or cannot be decoded (see the notes)"
    return [f"{cause}: {a_few(students, ', ')}"] if students else []
