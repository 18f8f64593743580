"""No mistake hangs the tests, or shows a student the insides of pytest."""

import re

import pytest

from labs import changed, with_body, write_files
from make_lab import make_lab
from processes import run_tests
from sources import source_of

CASINO_TESTS = "tests/rules/test_casino.py"


def impatient_lab(folder):
    """Make a finished lab, whose guard loses patience sooner than a real one's."""
    make_lab(folder, [])
    guard = folder / "tests" / "support" / "guard.py"
    assert "WORK_LIMIT = 2 " in guard.read_text()
    guard.write_text(guard.read_text().replace("WORK_LIMIT = 2 ", "WORK_LIMIT = 0.4 "))
    return folder


def report_on_a_loop(folder, name, body, tests):
    """Return the report of a run that must stop in this function, and leave no older score."""
    lab = impatient_lab(folder)
    module, function = name.split(".")
    source = with_body(source_of(module), function, body)
    write_files(lab, {f"{module}.py": source, "score.xml": "All passed."})
    status, report = run_tests(lab, tests, "--junitxml=score.xml")
    assert status == 1
    assert re.search(rf"never ends, at {module}.py, line \d+, in {function}", report)
    assert not (lab / "score.xml").exists()
    return report


@pytest.mark.parametrize(
    "name, body, tests",
    [
        ("casino.ask_bet", "while cash != 4 or cash != 7: pass", CASINO_TESTS),
        ("craps_sim.choose_bet", '">>> choose_bet(1, 0, 0)"\nwhile True: pass', "craps_sim.py"),
    ],
)
def test_an_endless_loop_is_stopped_in_a_test_and_in_a_doctest(tmp_path, name, body, tests):
    assert "bare except" not in report_on_a_loop(tmp_path, name, body, tests)


def test_a_failure_that_an_endless_loop_swallows_is_told(tmp_path):
    body = """
        while True:
            try: return common.ask("Please enter your bet: $") / 0
            except: continue
    """
    report = report_on_a_loop(tmp_path, "casino.ask_bet", body, CASINO_TESTS)
    assert "should have taken the answer '0'" in report


def test_a_debugger_that_works_while_it_pauses_is_no_endless_loop(tmp_path):
    lab = impatient_lab(tmp_path)
    debugger = """
import time
def do_wait_suspend():
    end = time.process_time() + 0.8
    while time.process_time() < end:
        pass
"""
    paused = "if pause: __import__('debugger').do_wait_suspend()\n    if pause:"
    write_files(lab, {"debugger.py": debugger, "casino.py": changed("casino", "if pause:", paused)})
    status, report = run_tests(lab, CASINO_TESTS, "-k", "roll_again")
    assert status == 0, report


@pytest.mark.parametrize(
    "line, event",
    [
        ("exit()", "exit() is called"),
        ("raise SystemExit", "exit() is called"),
        ("main()", "A question is asked"),
        ("import sys; sys.stdin.readline()", "A question is asked"),
        ("import os; os._exit(0)", "exit() is called"),
        ("mian()", "This happens"),
    ],
)
def test_a_line_at_the_margin_that_stops_the_import_is_named(tmp_path, line, event):
    make_lab(tmp_path, [])
    lines = [*source_of("casino").split("\n"), line]
    write_files(tmp_path, {"casino.py": "\n".join(lines)})
    status, report = run_tests(tmp_path, CASINO_TESTS)
    place = f"casino.py, line {len(lines)}:\n    {line}\n"
    assert status != 0
    assert f"{event} as soon as the file is imported, at {place}" in report
    assert "INTERNALERROR" not in report and "importlib" not in report


@pytest.mark.parametrize("paths", [[], ["casino.py"], [CASINO_TESTS]], ids=str)
def test_a_syntax_error_shows_as_python_shows_it(tmp_path, paths):
    make_lab(tmp_path, [])
    write_files(tmp_path, {"casino.py": changed("casino", "start = 500", "start = = 500")})
    status, report = run_tests(tmp_path, "-x", *paths)
    assert status != 0
    assert "_\n  File " in report and "SyntaxError: invalid syntax" in report
    assert "importlib" not in report


def test_a_broken_course_rule_is_the_first_failure_and_names_the_thing(tmp_path):
    make_lab(tmp_path, [])
    source = changed("common", "roll == 2 or roll == 3 or roll == 12", "roll in (2, 3, 12)")
    write_files(tmp_path, {"common.py": source})
    status, report = run_tests(tmp_path, "-x", "tests/rules")
    assert status == 1
    assert re.search(r"_\ncommon.py, line \d+: this is a tuple, which the course rules", report)
