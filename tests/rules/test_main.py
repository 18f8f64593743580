"""Each main, with real dice: a seed replays a run, and with no seed, random.seed() sets them."""

import pytest

import casino
import craps_sim
import dice_stats
from helpers import BET, HOW_MANY, NAME, WAIT
from seeds import play_both_ways


@pytest.mark.function("dice_stats.main")
@pytest.mark.parametrize(
    "seed, rolls, last_row",
    [(0, "1", "       6         1   100.00%"), (7, "60", "       6         5     8.33%")],
)
def test_the_die_is_rolled_as_often_as_the_player_asks(seed, rolls, last_row):
    screen = [HOW_MANY, rolls, "", "DICE ROLL STATISTICS", ..., last_row]
    play_both_ways(dice_stats.main, seed, answers=[rolls], screen=screen)


@pytest.mark.function("craps_sim.main")
def test_one_game_is_played_from_1000_each():
    screen = [
        "Wager 1: Bet is $100",
        ...,
        "Currently, Player 1 has $1100 and Player 2 has $900.",
        ...,
        "After 20 wagers, Player 1 has won $200.",
    ]
    play_both_ways(craps_sim.main, seed=0, screen=screen)
    screen = [..., "After 14 wagers, Player 2 has won $1000."]
    play_both_ways(craps_sim.main, seed=7, screen=screen)


@pytest.mark.function("casino.main")
@pytest.mark.parametrize(
    "seed, name, first_round, cash, result",
    [
        (0, "Ann", "You rolled 11 and win!!", 501, "Ann, you broke even."),
        (7, "Wilbur", "You rolled 3 and lost.", 499, "Wilbur, you lost $2."),
    ],
)
def test_the_player_is_welcomed_with_500(seed, name, first_round, cash, result):
    screen = [
        "Welcome to Jim's World-O-Craps",
        NAME + name,
        "",
        f"{name}, you will start the game with $500. Good luck.",
        "Type R instead of a bet to see the rules.",
        "",
        BET + "1",
        ...,
        first_round,
        f"You now have ${cash}.",
        ...,
        WAIT,
        ...,
        result,
        ...,
        "Good-bye.",
    ]
    # Both seeds lose the second round on a 7 after a point of 5, which is one wait for Enter.
    play_both_ways(casino.main, seed, answers=[name, 1, "y", 1, "", "n"], screen=screen)
    screen.remove(WAIT)
    play_both_ways(casino.main, seed, pause=False, answers=[name, 1, "y", 1, "n"], screen=screen)
