"""make_lab.py makes a lab, and tests/rules grades the work that is done in it."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from make_lab import FIRST_SET, make_lab
from processes import good_run, python, run, run_tests
from sources import MODULES, ROOT, above_the_fold, source_of

MAKE_LAB = python("tests/make_lab.py")
RIGHT_ANSWERS = {
    "common.ask": "return input(prompt.rstrip(' '))",
    "dice_stats.print_row": "print(f'{face:8}  {count:8}  {count / rolls:8.2%}')",
    "craps_sim.print_balances": """
        def both(a, b): return f"Player 1 has {money(a)} and Player 2 has {money(b)}."
        print("\\nCurrently,", both(balance1, balance2), "")""",
    "casino.print_rules": "print('Seven and eleven are good. Beware of 2/3/12.')",
    "casino.ask_bet": """
        answer = input("Please enter your bet: $")
        if answer.upper() == "R": print_rules()
        if answer.isdigit() and int(answer) <= cash: return int(answer)
        return ask_bet(cash)""",
    "casino.ask_to_play_on": """
        answer = input("Would you like to play another round? (Y/N): ").upper()
        while answer != "Y" and answer != "N":
            answer = input("Pardon? Would you like to play another round? (Y/N): ").upper()
        return answer == "Y" """,
    "casino.wait_for_enter": "import time; time.sleep(200); input('Press Enter to roll again.')",
}
SWALLOWED = "while True:\n            try: return common.ask('') / 0\n            except: continue"


def lab_with(folder, answers):
    """Make a lab, and write the answers under their docstrings."""
    make_lab(folder, list(answers))
    for name, body in answers.items():
        module, function = name.split(".")
        file = folder / f"{module}.py"
        body = "\n    " + body.replace("\n    ", "\n").lstrip()
        head = re.search(rf'def {function}\(.*?""".*?"""', file.read_text(), re.DOTALL)[0]
        file.write_text(file.read_text().replace(head, head + body))
    return folder


def test_the_lab_starts_at_an_empty_function_and_passes_once_it_is_filled_in(tmp_path):
    good_run([*MAKE_LAB, str(tmp_path)])
    status, report = run_tests(tmp_path, "tests/rules")
    assert status == 1 and re.search(r"Failed: (\S+) is still empty", report)[1] in FIRST_SET
    assert not (tmp_path / ".git").exists() and not list(tmp_path.glob("tests/solutions"))
    assert not any("while roll != point" in path.read_text() for path in tmp_path.rglob("*.py"))
    for module in MODULES:
        shutil.copy(ROOT / f"{module}.py", tmp_path)
    assert run_tests(tmp_path)[0] == 0


@pytest.mark.parametrize("name", [f"{m}.{name}" for m in MODULES for name in above_the_fold(m)])
def test_any_one_empty_function_is_the_first_failure(tmp_path, name):
    make_lab(tmp_path, [name])
    status, report = run_tests(tmp_path, "-x", "--assert=plain", "tests/rules")
    assert status == 1 and f"{name} is still empty." in report


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("new casino.ask_bet casino.bet", b"casino.bet is not a function"),
        ("new casino.command", b"casino.command is not a function above a fold"),
        (".", b"is in use"),
        ("casino.py", b"is in use"),
        ("casino.py/new", b"Could not make the lab"),
    ],
)
def test_a_bad_name_or_folder_gets_one_line_and_nothing_is_written(tmp_path, arguments, cause):
    (tmp_path / "casino.py").write_text("Mine.")
    finished = run([*MAKE_LAB, *arguments.split()], cwd=tmp_path)
    assert finished.returncode == 1 and cause in finished.stderr
    assert len(finished.stderr.splitlines()) == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine."]


def test_right_answers_in_other_words_pass_but_are_not_our_exact_lines(tmp_path):
    status, report = run_tests(lab_with(tmp_path, RIGHT_ANSWERS), "tests/rules")
    assert status == 0, report
    assert run_tests(tmp_path, "-k", "both_balances", EXACT_LAYOUT="1")[0] == 1


@pytest.mark.parametrize(
    "module, old, new, told",
    [
        ("craps_sim", "craps! Player {shooter}", "craps! Player 2", "Player 1 loses.'"),
        ("craps_sim", "not is_broke(balance1)", "balance1 != 0", "should return False"),
        ("craps_sim", "if is_broke(balance1)", "if balance1 == 0", "Player 1 is out of money.'"),
        ("casino", "choose_rng(seed)", "choose_rng(7)", "casino.main"),
        ("casino", "2, 3 or 12 loses", "", "should show the rules"),
        ("casino", "    start = 500", "    start = [500][0]", "no data structures"),
        ("casino", "    start = 500", "    start = = 500", "_\n  File "),
        ("casino", "    print()", "    ask_bet(cash)", "RecursionError"),
        ("casino", "roll_two(rng)", "random.randint(2, 12)", "used the random module"),
        ("casino", 'if __name__ == "__main__":\n    command', "main", "as the file is imported"),
    ],
)
def test_a_wrong_answer_fails_and_is_told_why(tmp_path, module, old, new, told):
    make_lab(tmp_path, [])
    (tmp_path / f"{module}.py").write_text(source_of(module).replace(old, new))
    status, report = run_tests(tmp_path, "tests/rules")
    assert status != 0 and told in report and len(report.splitlines()) < 200


@pytest.mark.parametrize("body", ["while cash != 4 or cash != 7: pass", SWALLOWED], ids=len)
def test_an_endless_loop_is_stopped_and_named(tmp_path, body):
    status, report = run_tests(lab_with(tmp_path, {"casino.ask_bet": body}), "tests/rules")
    assert status == 1 and re.search(r"never ends, at casino.py, line \d+, in ask_bet", report)
    assert ("asked too often" in report) == (body == SWALLOWED)


@pytest.mark.parametrize("limit, failures", [([], 22), (["-x"], 1), (["--maxfail=3"], 3)])
def test_a_junitxml_run_goes_on_to_the_end_unless_told_otherwise(tmp_path, limit, failures):
    make_lab(tmp_path, ["common.is_natural", "common.is_craps"])
    run_tests(tmp_path, "--junitxml=grade.xml", "-k", "test_only_7 or test_only_2", *limit)
    assert len(ElementTree.parse(tmp_path / "grade.xml").findall(".//failure")) == failures
