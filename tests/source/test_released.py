"""A program written against the released functions keeps working."""

import importlib
import inspect

import pytest

import common
import craps_sim

RELEASED = """
common.roll_die(rng)
common.roll_two(rng)
common.is_natural(roll)
common.is_craps(roll)
common.whole_number(text)
common.read_line(prompt)
common.ask(prompt)
common.count_and_percent(count, total)
common.show_progress(done, total, step)
common.make_parser(description)
common.clean_run()
craps_sim.choose_bet(shooter, balance2)
craps_sim.opponent(player)
craps_sim.is_broke(balance)
craps_sim.dollars(amount, decimals=0)
craps_sim.shoot_for_point(rng, shooter, point)
craps_sim.shoot(rng, shooter)
craps_sim.play_wager(rng, wager, shooter, bet)
craps_sim.print_balances(balance1, balance2)
craps_sim.print_ending(wagers, balance1, balance2, start)
craps_sim.play_game(rng, start)
craps_sim.print_table(ahead1, ahead2, games)
craps_sim.play_many_games(rng, start, games)
craps_sim.main(seed=None, games=None)
craps_sim.command()
casino.verdict(winnings, best)
casino.print_rules()
casino.ask_bet(cash)
casino.ask_to_play_on()
casino.wait_for_enter()
casino.shoot_for_point(rng, point, pause)
casino.shoot(rng, pause)
casino.play_round(rng, bet, pause)
casino.print_ending(name, winnings, best)
casino.play_game(rng, name, start, pause)
casino.main(seed=None, pause=True)
casino.command()
dice_stats.bar(count, rolls)
dice_stats.ask_rolls()
dice_stats.print_row(face, count, rolls, chart)
dice_stats.print_table(ones, twos, threes, fours, fives, sixes, chart)
dice_stats.roll_and_count(rng, rolls, chart)
dice_stats.main(seed=None, chart=False)
dice_stats.command()
""".strip().splitlines()


@pytest.mark.parametrize("released", RELEASED)
def test_a_function_keeps_its_module_name_and_parameters(released):
    module, rest = released.split(".", 1)
    name, parameters = rest.removesuffix(")").split("(")
    then = parameters.replace(",", "").split()
    signature = inspect.signature(getattr(importlib.import_module(module), name))
    now = [str(each.replace(annotation=each.empty)) for each in signature.parameters.values()]
    assert now[: len(then)] == then
    assert all("=" in added for added in now[len(then) :]), "a new parameter needs a default"


def test_dollars_writes_no_cents_unless_asked():
    assert [craps_sim.dollars(amount) for amount in [-50, -1, 0]] == ["-$50", "-$1", "$0"]
    assert craps_sim.dollars(-0.5, decimals=2) == "-$0.50"


def test_whole_number_gives_none_for_what_is_not_one():
    assert common.whole_number("1,000.00") == 1000
    assert common.whole_number("1.000") is None
