"""A wrong answer fails tests/rules, and the failure's first line names the mistake."""

import ast

import pytest

from labs import changed, first_failure, with_body
from make_lab import emptied, known_functions
from rolling import ROLLS_WITH
from sources import PROGRAMS, above_the_fold, source_of

ONE_DIE = "common.roll_die(rng)"


@pytest.fixture
def told(tmp_path):
    """Give a way to find the first line of the first failure, less the function's name."""

    def first_line(name, source):
        lines = first_failure(name, source, tmp_path).split("\n")
        assert len(lines) < 60, "the report is too long to read"
        assert lines[0].startswith(f"{name} ")
        return lines[0].removeprefix(f"{name} ")

    return first_line


def test_a_value_that_is_printed_and_not_returned(told):
    source = changed("craps_sim", "return 100", "return print(100)")
    assert told("craps_sim.choose_bet", source).startswith("printed 100, which it should return.")
    source = changed("casino", "return bet", "return print('Your bet is', bet)")
    assert told("casino.ask_bet", source).startswith("printed 0, which it should return.")


def test_a_line_that_is_returned_and_not_printed(told):
    source = changed("craps_sim", 'print(f"Currently', 'return (f"Currently')
    assert told("craps_sim.print_balances", source).endswith(", which it should print.")


def test_a_good_answer_that_is_refused(told):
    source = changed("casino", "bet < 0", "bet <= 0")
    assert told("casino.ask_bet", source) == "should have taken the answer '0', but asked again."
    source = changed("dice_stats", "rolls < 1", "rolls < 2")
    assert told("dice_stats.ask_rolls", source).startswith("should have taken the answer '1'")


def test_a_bad_answer_that_is_taken(told):
    source = changed("casino", "bet < 0", "bet < -1")
    assert told("casino.ask_bet", source).startswith("should ask again after the answer '-1'")


def test_another_prompt(told):
    source = changed("casino", "Please enter your bet: $", "Your bet? ")
    assert (
        told("casino.ask_bet", source) == "should ask 'Please enter your bet: $', not 'Your bet? '."
    )


def test_a_point_loop_that_does_not_stop_at_7(told):
    source = changed("casino", "roll != point and roll != 7", "roll != point")
    assert told("casino.shoot_for_point", source) == (
        "should print 'You rolled 7 and lost.', not 'You rolled 7 and will need to roll again.'."
    )
    silent = """
        roll = roll_again(rng, pause)
        while roll != point:
            if roll != 7:
                print(f"You rolled {roll} and will need to roll again.")
                roll = roll_again(rng, pause)
            else:
                roll = common.roll_two(rng)
        print(f"You rolled {roll} and win!!")
        return True
    """
    source = with_body(source_of("casino"), "shoot_for_point", silent)
    assert told("casino.shoot_for_point", source).startswith("rolled on after the 7, which")


def test_no_wait_for_enter_or_one_too_many(told):
    source = changed("casino", "if pause:", "if False:")
    assert told("casino.roll_again", source).startswith("should wait for Enter")
    source = changed("casino", "= roll_again(rng, pause)", "= common.roll_two(rng)")
    assert told("casino.shoot_for_point", source).startswith("should wait for Enter")
    source = changed("casino", "if pause:", "if True:")
    assert told("casino.roll_again", source).endswith("where it should not wait for an answer.")


def test_an_answer_that_is_pasted_above_the_empty_def(told):
    answer = "def opponent(player):\n    return 3 - player\n\n\n"
    lines = (answer + emptied("craps_sim", ["craps_sim.opponent"])).split("\n")
    second = lines.index("def opponent(player: int) -> int:") + 1
    line = told("craps_sim.opponent", "\n".join(lines))
    assert line == f"is defined twice, at line 1 and line {second} of craps_sim.py. Delete one."


@pytest.mark.parametrize(
    "wrong",
    [
        "def shoot_for_point(shooter, point):",
        "def shoot_for_point(rng, shooter, point, roll):",
        "def shoot_for_point(shooter, rng, point):",
        "def shoot_for_point(rng, shooter, goal):",  # shoot calls it with point=roll.
        "def roll_for_point(rng, shooter, point):",
    ],
)
def test_a_def_line_that_is_changed(told, wrong):
    due = "def shoot_for_point(rng: Random, shooter: int, point: int) -> bool:"
    assert told("craps_sim.shoot_for_point", changed("craps_sim", due, wrong)).endswith(due)


@pytest.mark.parametrize(
    "name, old, new, mistake",
    [
        ("craps_sim.shoot", "craps! Player {shooter}", "craps! Player 2", "Player 1 loses.', not"),
        ("craps_sim.game_goes_on", "not is_broke(balance1)", "balance1 != 0", "return False, not"),
        ("craps_sim.print_ending", "if is_broke(balance1)", "if balance1 == 0", "1 is out of"),
        ("casino.main", "choose_rng(seed)", "choose_rng(7)", "ignored its seed"),
        ("casino.main", "name, start, pause)", "name, 1000, pause)", "have $501.', not"),
        ("casino.main", "(rng, name, start, pause)", "(rng, name, start, False)", "wait for Enter"),
        ("craps_sim.main", "choose_rng(seed)", "choose_rng(None)", "ignored its seed"),
        ("craps_sim.main", "choose_rng(seed)", "choose_rng(seed or 0)", "random.seed() sets"),
        ("craps_sim.main", "common.choose_rng(seed)", "Random(seed)", "random.seed() sets"),
        ("casino.ask_bet", '$").lower()', '$")', "the rules after the answer 'R'"),
        ("casino.ask_bet", ".lower()", '.replace("r", "x").lower()', "rules after the answer 'r'"),
        ("casino.ask_bet", 'f"You only', '"You only', "'You only have ${cash}.', braces and all"),
        ("casino.ask_bet", '"A bet cannot', '"{bet} cannot', "braces and all"),
        ("casino.ask_bet", "  print_rules()", "  print(print_rules())", "printed 'None'"),
        ("casino.print_rules", "2, 3 or 12 loses", "", "should show the rules"),
        ("casino.ask_bet", "    print()", "    ask_bet(cash)", "RecursionError"),
        ("casino.roll_again", "roll_two(rng)", "random.randint(2, 12)", "used the random module"),
        ("casino.roll_again", "roll_two(rng)", "roll_die(rng)", "rolled one die"),
    ],
)
def test_any_other_mistake(told, name, old, new, mistake):
    source = changed(name.partition(".")[0], old, new)
    assert mistake in told(name, source)


@pytest.mark.parametrize("pause", ["'1'", "-1", "seconds=1", "1, 2"])
def test_a_sleep_that_would_crash_the_real_program(told, pause):
    body = f"import time; time.sleep({pause}); input('Press Enter to roll again.')"
    source = with_body(source_of("casino"), "wait_for_enter", body)
    assert told("casino.wait_for_enter", source).startswith("crashed with")


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_main_with_dice_of_its_own_is_told_so_even_if_they_happen_to_fit(told, program):
    source = changed(program, "common.choose_rng(seed)", "Random()")
    assert told(f"{program}.main", source).startswith("ignored its seed.")
    source = changed(program, "common.choose_rng(seed)", "Random(2)")  # Like seed 0, a 6 first.
    assert told(f"{program}.main", source).startswith("ignored its seed.")


@pytest.mark.parametrize(
    "old, new, mistake",
    [
        ("sixes += 1", "pass", "should count 10 for face 6, not 0."),
        ("sixes += 1", "ones += 1", "should count 1 for face 1, not 11; 10 for face 6, not 0."),
        ("long_range(rolls,", "long_range(rolls - 1,", "rolled too few dice. This call needs 25."),
    ],
)
def test_a_wrong_count_is_named_and_not_the_percentages_that_it_spoils(told, old, new, mistake):
    assert told("dice_stats.roll_and_count", changed("dice_stats", old, new)) == mistake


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


@pytest.mark.parametrize(
    "name, old, new, call",
    [
        ("craps_sim.play_wager", "if shoot(rng, shooter):", "if True:", "shoot(rng, shooter)"),
        ("casino.play_round", "= shoot(rng, pause)", "= True", "shoot(rng, pause)"),
        ("dice_stats.roll_and_count", "common.roll_die(rng)", "rng.randint(1, 6)", ONE_DIE),
        ("dice_stats.roll_and_count", "common.roll_die(rng)", "6", ONE_DIE),
        ("common.roll_two", "+ roll_die(rng)", "+ random.randint(1, 6)", "roll_die(rng)"),
    ],
)
def test_a_function_that_rolls_amiss_is_told_what_to_call(told, name, old, new, call):
    source = changed(name.partition(".")[0], old, new)
    assert told(name, source).endswith(f". It should call {call}.")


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


def test_a_game_that_ends_the_program_before_its_last_lines(told):
    source = changed("casino", "print_ending(name, cash - start, peak - start)", "quit()")
    assert told("casino.play_game", source).startswith("ended the whole program, with 'quit()'")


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


@pytest.mark.parametrize(
    "name, old, new, mistake",
    [
        ("craps_sim.print_balances", "{money(balance1)}", "{money(2000 - balance2)}", "print"),
        ("craps_sim.game_goes_on", "not is_broke(balance2)", "balance1 < 2000", "return True"),
        ("craps_sim.choose_bet", "return 100", "return start // 10", "return 100"),
    ],
)
def test_an_answer_that_leans_on_an_accident_of_the_rows_fails(told, name, old, new, mistake):
    assert told(name, changed("craps_sim", old, new)).startswith(f"should {mistake}")


@pytest.mark.parametrize(
    "name, old, new, due",
    [
        ("casino.verdict", "winnings == best", "winnings is best", "Congratulations!"),
        ("casino.print_ending", "winnings == best", "winnings is best", "Congratulations!"),
        ("casino.play_game", "winnings == best", "winnings is best", "Congratulations!"),
        ("craps_sim.choose_bet", ">= start", "> start or balance2 is start", "return 150"),
        ("craps_sim.print_ending", "1 > start", "1 >= start and balance1 is not start", "even"),
        ("craps_sim.print_ending", "2 > start", "2 >= start and balance2 is not start", "even"),
        ("craps_sim.print_ending", "2 > start", "2 is not balance1", "even"),
    ],
)
def test_is_cannot_pass_for_equals_between_amounts(told, name, old, new, due):
    assert due in told(name, changed(name.partition(".")[0], old, new))
