"""A wrong answer fails tests/rules, and the failure's first line names the mistake."""

import ast
from fnmatch import fnmatchcase

import pytest

from labs import changed, first_failure, with_body
from make_lab import emptied, known_functions
from rolling import ROLLS_WITH
from sources import PROGRAMS, above_the_fold, source_of

ONE_DIE = "common.roll_die(rng)"
DEF_LINE = "def shoot_for_point(rng: Random, shooter: int, point: int) -> bool:"
LAST_LINES = "print_ending(name, cash - start, peak - start)"
SKIPS_A_7 = ":\n        if roll == 7: roll = common.roll_two(rng); continue"
ANOTHER_PROMPT = "should ask 'Please enter your bet: $', not 'Your bet[?] '."
NO_STOP = "should print 'You rolled 7 and lost.', not 'You rolled 7 and will need to roll again.'."

# For each function: a change to our file, and the first line that is due. A * stands for anything.
MISTAKES = {
    "craps_sim.choose_bet": [
        ("return 100", "return print(100)", "printed 100, which it should return.*"),
        ("return 100", "return start // 10", "should return 100*"),
    ],
    "craps_sim.print_balances": [
        ('print(f"Currently', 'return (f"Currently', "*, which it should print."),
        ("{money(balance1)}", "{money(2000 - balance2)}", "should print*"),
    ],
    "craps_sim.game_goes_on": [
        ("not is_broke(balance1)", "balance1 != 0", "*return False, not*"),
        ("not is_broke(balance2)", "balance1 < 2000", "should return True*"),
    ],
    "craps_sim.shoot": [("craps! Player {shooter}", "craps! Player 2", "*Player 1 loses.', not*")],
    "craps_sim.play_wager": [
        ("if shoot(rng, shooter):", "if True:", "*. It should call shoot(rng, shooter)."),
    ],
    "craps_sim.shoot_for_point": [
        (DEF_LINE, "def shoot_for_point(shooter, point):", f"*{DEF_LINE}"),
        (DEF_LINE, "def shoot_for_point(rng, shooter, point, roll):", f"*{DEF_LINE}"),
        (DEF_LINE, "def shoot_for_point(shooter, rng, point):", f"*{DEF_LINE}"),
        (DEF_LINE, "def shoot_for_point(rng, shooter, goal):", f"*{DEF_LINE}"),  # A keyword.
        (DEF_LINE, "def roll_for_point(rng, shooter, point):", f"*{DEF_LINE}"),
    ],
    "craps_sim.print_ending": [("if is_broke(balance1)", "if balance1 == 0", "*1 is out of*")],
    "craps_sim.main": [
        ("choose_rng(seed)", "choose_rng(None)", "*ignored its seed*"),
        ("choose_rng(seed)", "choose_rng(seed or 0)", "*random.seed() sets*"),
        ("common.choose_rng(seed)", "Random(seed)", "*random.seed() sets*"),
    ],
    "casino.ask_bet": [
        ("return bet", "return print('Your bet is', bet)", "printed 0, which it should return.*"),
        ("bet < 0", "bet <= 0", "should have taken the answer '0', but asked again."),
        ("bet < 0", "bet < -1", "should ask again after the answer '-1'*"),
        ("Please enter your bet: $", "Your bet? ", ANOTHER_PROMPT),
        ('$").lower()', '$")', "*the rules after the answer 'R'*"),
        (".lower()", '.replace("r", "x").lower()', "*rules after the answer 'r'*"),
        ('f"You only', '"You only', "*'You only have ${cash}.', braces and all*"),
        ('"A bet cannot', '"{bet} cannot', "*braces and all*"),
        ("  print_rules()", "  print(print_rules())", "*printed 'None'*"),
        ("    print()", "    ask_bet(cash)", "*RecursionError*"),
    ],
    "casino.print_rules": [("2, 3 or 12 loses", "", "*should show the rules*")],
    "casino.roll_again": [
        ("if pause:", "if False:", "should wait for Enter*"),
        ("if pause:", "if True:", "*where it should not wait for an answer."),
        ("roll_two(rng)", "random.randint(2, 12)", "*used the random module*"),
        ("roll_two(rng)", "roll_die(rng)", "*rolled one die*"),
    ],
    "casino.shoot_for_point": [
        ("roll != point and roll != 7", "roll != point", NO_STOP),
        (" and roll != 7:", SKIPS_A_7, "rolled on after the 7, which*"),
        ("= roll_again(rng, pause)", "= common.roll_two(rng)", "should wait for Enter*"),
    ],
    "casino.play_round": [("= shoot(rng, pause)", "= 1", "*. It should call shoot(rng, pause).")],
    "casino.play_game": [(LAST_LINES, "quit()", "ended the whole program, with 'quit()'*")],
    "casino.main": [
        ("choose_rng(seed)", "choose_rng(7)", "*ignored its seed*"),
        ("name, start, pause)", "name, 1000, pause)", "*have $501.', not*"),
        ("(rng, name, start, pause)", "(rng, name, start, False)", "*wait for Enter*"),
    ],
    "dice_stats.ask_rolls": [("rolls < 1", "rolls < 2", "should have taken the answer '1'*")],
    "dice_stats.roll_and_count": [  # A wrong count is named, not the percentages that it spoils.
        ("sixes += 1", "pass", "should count 10 for face 6, not 0."),
        ("sixes += 1", "ones += 1", "should count 1 for face 1, not 11; 10 for face 6, not 0."),
        ("long_range(rolls,", "long_range(rolls - 1,", "rolled too few dice. This call needs 25."),
        (ONE_DIE, "rng.randint(1, 6)", f"*. It should call {ONE_DIE}."),
        (ONE_DIE, "6", f"*. It should call {ONE_DIE}."),
    ],
    "common.roll_two": [
        ("+ roll_die(rng)", "+ random.randint(1, 6)", "*. It should call roll_die(rng).")
    ],
}


@pytest.fixture
def told(tmp_path):
    """Give a way to find the first line of the first failure, less the function's name."""

    def first_line(name, source):
        line, *rest = first_failure(name, source, tmp_path).split("\n")
        assert line.startswith(f"{name} ") and len(rest) < 59
        return line.removeprefix(f"{name} ")

    return first_line


@pytest.mark.parametrize(
    "name, old, new, due", [(name, *case) for name in MISTAKES for case in MISTAKES[name]]
)
def test_a_mistake_is_named_in_a_short_report(told, name, old, new, due):
    assert fnmatchcase(told(name, changed(name.partition(".")[0], old, new)), due)


def test_an_answer_that_is_pasted_above_the_empty_def(told):
    answer = "def opponent(player):\n    return 3 - player\n\n\n"
    lines = (answer + emptied("craps_sim", ["craps_sim.opponent"])).split("\n")
    second = lines.index("def opponent(player: int) -> int:") + 1
    line = told("craps_sim.opponent", "\n".join(lines))
    assert line == f"is defined twice, at line 1 and line {second} of craps_sim.py. Delete one."


@pytest.mark.parametrize("pause", ["'1'", "-1", "seconds=1", "1, 2"])
def test_a_sleep_that_would_crash_the_real_program(told, pause):
    body = f"import time; time.sleep({pause}); input('Press Enter to roll again.')"
    source = with_body(source_of("casino"), "wait_for_enter", body)
    assert told("casino.wait_for_enter", source).startswith("crashed with")


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("own", ["Random()", "Random(2)"])  # Like seed 0, seed 2 has a 6 first.
def test_a_main_with_dice_of_its_own_is_told_so_even_if_they_happen_to_fit(told, program, own):
    source = changed(program, "common.choose_rng(seed)", own)
    assert told(f"{program}.main", source).startswith("ignored its seed.")


@pytest.mark.parametrize(
    "name, old, new, first_words",
    [
        ("casino.shoot_for_point", "while roll !=", "while rol !=", "crashed with NameError"),
        ("casino.shoot_for_point", "while roll !=", "while '' + roll !=", "crashed with TypeError"),
        ("casino.ask_bet", "amount.strip()", "amuont", "crashed with NameError"),
        ("casino.ask_bet", "elif bet is None:", "elif bet == '':", "crashed on the answer 'ten'"),
        ("casino.ask_bet", "common.whole_number(", "int(", "crashed on the answer 'R'"),
        ("casino.wait_for_enter", 'again.")', 'again.")[0]', "crashed on a blank line"),
    ],
)
def test_an_answer_is_blamed_only_if_it_is_the_cause(tmp_path, name, old, new, first_words):
    report = first_failure(name, changed("casino", old, new), tmp_path)
    assert f"{name} {first_words}" in report or f"Later it {first_words}" in report
    assert ("crashed on" in report) == ("crashed on" in first_words)


def test_the_call_that_is_advised_is_one_that_our_own_answer_makes():
    for name in known_functions():
        module, function = name.split(".")
        code = ast.unparse(above_the_fold(module)[function].body)
        if "rng" in code:
            assert ROLLS_WITH[name] in code


@pytest.mark.parametrize("line", ["quit()", "exit(1)", "raise SystemExit", "os._exit(0)"])
def test_a_function_that_ends_the_program_is_told_with_which_line(told, line):
    source = "import os\n" + changed("casino", "            return False", f"            {line}")
    assert told("casino.ask_to_play_on", source).startswith(
        f"ended the whole program, with '{line}'"
    )


@pytest.mark.parametrize("reading", ["stdin.read()", "keyboard.readline()"])
def test_a_read_that_the_tests_cannot_answer_is_told_to_use_input(told, reading):
    body = f"print('Press Enter to roll again.', end=''); {reading}"
    source = with_body(source_of("casino"), "wait_for_enter", body)
    source = "from sys import stdin, stdin as keyboard\n" + source
    assert told("casino.wait_for_enter", source) == "should read its answer with input()."


def test_an_empty_function_is_named_however_deep_the_call(tmp_path):
    source = emptied("common", ["common.is_craps"])
    report = first_failure("craps_sim.play_wager", source, tmp_path, module="common")
    assert report.startswith("common.is_craps is still empty.")


def test_an_empty_function_that_the_call_never_reached_is_not_blamed(told):
    source = emptied("craps_sim", ["craps_sim.shoot_for_point"]).replace("Bet is", "Bet:")
    assert told("craps_sim.play_wager", source).startswith("should print 'Wager 1: Bet is $100'")
