"""A program written against the released functions keeps working."""

import importlib
import inspect
import re

import pytest

import craps_sim
from sources import MODULES, functions_in, source_of

RELEASED = {
    "common": """roll_die(rng) roll_two(rng) is_natural(roll) is_craps(roll) ask(prompt)
        count_and_percent(count, total) read_line(prompt) is_plain_text(text) whole_number(text)
        choose_rng(seed) long_range(total, step) show_progress(done, total, step)
        make_parser(description) clean_run()""",
    "craps_sim": """choose_bet(shooter, balance2, start=1000) shoot(rng, shooter) opponent(player)
        shoot_for_point(rng, shooter, point) play_wager(rng, wager, shooter, bet) money(balance)
        print_balances(balance1, balance2) game_goes_on(wagers, balance1, balance2) command()
        print_ending(wagers, balance1, balance2, start) play_game(rng, start) is_broke(balance)
        main(seed=None, games=None) play_many_games(rng, start, games) dollars(amount, decimals=0)
        print_table(ahead1, ahead2, games) print_averages(total1, games, start)""",
    "casino": """ask_bet(cash) print_rules() shoot(rng, pause) shoot_for_point(rng, point, pause)
        roll_again(rng, pause) wait_for_enter() play_round(rng, bet, pause) ask_to_play_on()
        print_ending(name, winnings, best) verdict(winnings, best)
        play_game(rng, name, start, pause) main(seed=None, pause=True) command()""",
    "dice_stats": """ask_rolls() roll_and_count(rng, rolls, chart) bar(count, rolls) command()
        print_table(ones, twos, threes, fours, fives, sixes, chart)
        print_row(face, count, rolls, chart) main(seed=None, chart=False)""",
}


@pytest.mark.parametrize("module", MODULES)
def test_every_function_is_listed_and_keeps_its_parameters(module):
    released = dict(re.findall(r"(\w+)\((.*?)\)", RELEASED[module]))
    assert {function.name for function in functions_in(source_of(module))} == released.keys()
    for name, parameters in released.items():
        then = parameters.replace(",", "").split()
        signature = inspect.signature(getattr(importlib.import_module(module), name))
        now = [str(each.replace(annotation=each.empty)) for each in signature.parameters.values()]
        assert now[: len(then)] == then, name
        assert all("=" in new for new in now[len(then) :]), f"{name} needs a default"


def test_dollars_writes_no_cents_unless_asked():
    assert [craps_sim.dollars(amount) for amount in [-50, -1, 0]] == ["-$50", "-$1", "$0"]
    assert craps_sim.dollars(-0.5, decimals=2) == "-$0.50"
