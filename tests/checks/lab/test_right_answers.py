"""An answer that meets the assignment passes tests/rules, however unlike ours it is."""

import pytest

from labs import OUR_FILES, changed, first_failure, with_body, write_files
from make_lab import make_lab
from processes import run_tests
from sources import MODULES, source_of

RIGHT_ANSWERS = {
    "common.ask": "return input(prompt.rstrip(' '))",
    "dice_stats.print_row": "print(f'{face:8}  {count:8}  {count / rolls:8.2%}')",
    "craps_sim.print_balances": """
        def both(a, b): return f"Player 1 has {money(a)} and Player 2 has {money(b)}."
        print("\\nCurrently,", both(balance1, balance2), "")
    """,
    "casino.print_rules": """
        print("Seven and eleven are good. Beware of {2/3/12}.")
        print("None of the rest counts.")
    """,
    "common.roll_two": "roll = roll_die; return roll(rng=rng) + roll(rng)",
    "casino.ask_bet": """
        answer = input("Please enter your bet: $")
        if answer.upper() == "R": print_rules()
        if answer.isdigit() and int(answer) <= cash: return int(answer)
        return ask_bet(cash)
    """,
    "casino.ask_to_play_on": """
        answer = input("Would you like to play another round? (Y/N): ").upper()
        while answer.strip() == "":
            answer = input("Well? ").upper()
        while answer != "Y" and answer != "N":
            answer = input("Pardon? Would you like to play another round? (Y/N): ").upper()
        return answer == "Y"
    """,
    "casino.wait_for_enter": "import time; time.sleep(200); input('Press Enter to roll again.')",
    # These are wrong only in states that no game reaches.
    "craps_sim.game_goes_on": "return wagers != 20 and balance1 * balance2 > 0",
    "craps_sim.choose_bet": """
        if shooter == 1: return 100
        return 50 if balance2 <= start - 50 else 150
    """,
    "craps_sim.print_ending": """
        if balance1 == balance2: return print("After 20 wagers, both players have broken even.")
        winner = 1 if balance1 > balance2 else 2
        if wagers < 20 or min(balance1, balance2) <= 0:
            print(f"Player {opponent(winner)} is out of money.")
        print(f"After {wagers} wagers, Player {winner} has won ${abs(balance1 - balance2) // 2}.")
    """,
    "craps_sim.play_wager": """
        print(f"Wager {wager}: Bet is ${100 if shooter == 1 else bet}")
        print(f"Player {shooter} is rolling the dice.")
        return shooter if shoot(rng, shooter) else 3 - shooter
    """,
}


def test_right_answers_in_other_words_pass_but_are_not_our_exact_lines(tmp_path):
    sources = {module: source_of(module) for module in MODULES}
    for name, body in RIGHT_ANSWERS.items():
        module, function = name.split(".")
        sources[module] = with_body(sources[module], function, body)
    make_lab(tmp_path, [])
    write_files(tmp_path, {f"{module}.py": source for module, source in sources.items()})
    status, report = run_tests(tmp_path, *OUR_FILES)
    assert status == 0, report
    tests = "tests/rules/test_craps_sim.py"
    status, report = run_tests(tmp_path, tests, "-xk", "print_balances", EXACT_LAYOUT="1")
    assert status == 1
    assert "craps_sim.print_balances should print" in report


@pytest.mark.parametrize("harmless", ["def opponent(player, spare=0):", "def opponent(player):"])
def test_a_def_line_may_change_in_a_way_that_no_caller_notices(tmp_path, harmless):
    source = changed("craps_sim", "def opponent(player: int) -> int:", harmless)
    assert first_failure("craps_sim.opponent", source, tmp_path) == ""


def test_choose_bet_needs_no_default_for_its_start(tmp_path):
    source = "def choose_bet(shooter, balance2, start):\n"
    source += "    return 100 if shooter == 1 else 50 if balance2 < start else 150"
    assert first_failure("craps_sim.choose_bet", source, tmp_path) == ""


def test_a_bare_except_costs_no_mark(tmp_path):
    with_a_bare_except = "try: bet = int(amount)\n        except: bet = None"
    source = changed("casino", "bet = common.whole_number(amount.strip())", with_a_bare_except)
    assert first_failure("casino.ask_bet", source, tmp_path) == ""


def test_the_streams_may_be_imported_by_name(tmp_path):
    body = "stdout.write('Press Enter to roll again.'); stdin.readline()"
    source = with_body(source_of("casino"), "wait_for_enter", body)
    source = "from sys import stdin, stdout\n" + source
    assert first_failure("casino.wait_for_enter", source, tmp_path) == ""
