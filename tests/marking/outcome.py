"""Read what came of a trial, and put a failure into a few words."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from sources import MODULES

TOO_SLOW = "ran out of time, as in a loop that never ends"
TOO_BIG = "ran out of memory, as when a string grows without end"
CUT_SHORT = "ended the run before every test had passed"
# A step of a traceback, such as "casino.py:13: in ask_bet".
IN_A_FUNCTION = re.compile(rf"^({'|'.join(MODULES)})\.py:\d+: in \w", re.MULTILINE)


@dataclass
class Outcome:
    failure: str  # The cause of the first failure, or "" if there was none.
    passes: int = 0
    is_a_verdict: bool = False  # The failure is put down to the code, and not to the machine.


def read_outcome(folder: Path, status: int) -> Outcome:
    """Read pytest's score file. Its status alone proves nothing, since os._exit(0) gives 0 too."""
    try:
        score = ElementTree.parse(folder / "score.xml")
    except (FileNotFoundError, ElementTree.ParseError):
        stderr = (folder / "stderr.txt").read_text(encoding="utf-8", errors="replace")
        loop = re.search("Stopped a loop that never ends[^:\n]*", stderr)
        if loop:
            return Outcome(loop[0])
        return Outcome(TOO_BIG if "MemoryError" in stderr else CUT_SHORT)
    passes = 0
    for test in score.iter("testcase"):
        for result in test:
            if result.tag in ["failure", "error"]:
                report = (result.text or "").replace(f"{folder.resolve()}{os.sep}", "")
                return Outcome(cause_in(report), is_a_verdict=is_a_verdict(result, report))
        if test.get("name") and test.find("skipped") is None:  # One cut short has no name.
            passes += 1
    return Outcome("" if status == 0 else CUT_SHORT, passes)


def is_a_verdict(result: ElementTree.Element, report: str) -> bool:
    """Know a failed assert, a pytest.fail, or a crash inside a function of the source files."""
    if cause_in(report) == TOO_BIG:
        return False
    message = result.get("message", "")
    if message == result.text:  # Before pytest 7.4, this is how pytrace=False shows.
        return True
    if message.startswith("Failed") or mistake_in(report).startswith("AssertionError"):
        return True
    return IN_A_FUNCTION.search(report) is not None


def cause_in(report: str) -> str:
    mistake = mistake_in(report)
    if "MemoryError" in mistake:
        return TOO_BIG
    if "should return" in mistake:
        call = re.findall(r"^E +((?:Call|Rolls|Faces|Draws|Answers): .*)", report, re.MULTILINE)
        return " ".join([mistake, *call])
    return mistake


def mistake_in(report: str) -> str:
    """Return the line of a failure's report that names the mistake."""
    if report.startswith("Traceback"):  # From pytest itself, which exit() at the margin can stop.
        return f"{CUT_SHORT}: {report.strip().splitlines()[-1]}"
    marked = re.search(r"^E +(Failed: )?(.+)", report, re.MULTILINE)
    if marked:
        return marked[2]
    # A lab of format 1 puts this heading on a line of its own, above the rule.
    report = report.replace("A course rule is broken.\n", "A course rule is broken: ")
    return report.strip().partition("\n")[0] or CUT_SHORT
