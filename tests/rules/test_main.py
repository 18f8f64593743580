"""Each main, with real dice: a seed replays a run, and with no seed, random.seed() sets them."""

import pytest

import casino
import craps_sim
import dice_stats
from any_order import Take, TakeOrAskAgain, play_every_order
from helpers import AGAIN, BET, HOW_MANY, NAME, WAIT
from seeds import play_both_ways


@pytest.mark.function("dice_stats.main")
def test_the_die_is_rolled_as_often_as_the_player_asks():
    screen = [HOW_MANY, "1", "", "DICE ROLL STATISTICS", ..., "       6         1   100.00%"]
    play_both_ways(dice_stats.main, seed=0, answers=[1], screen=screen)
    screen = [HOW_MANY, ..., "60", "", "DICE ROLL STATISTICS", ..., "       6         5     8.33%"]
    play_both_ways(dice_stats.main, seed=7, answers=[0, "ten", 60], screen=screen)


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


def welcome(name):
    """Return the casino's lines, up to a first bet of $1."""
    return [
        "Welcome to Jim's World-O-Craps",
        NAME + name,
        "",
        f"{name}, you will start the game with $500. Good luck.",
        "Type R instead of a bet to see the rules.",
        "",
        BET + "1",
    ]


# Seeds 0 and 7 both lose the second round on a 7 after a point of 5, which is one wait for Enter.


@pytest.mark.function("casino.main")
def test_the_player_is_welcomed_with_500():
    screen = welcome("Ann") + [..., "You rolled 11 and win!!", "You now have $501."]
    screen += [..., WAIT, ..., "Ann, you broke even.", ..., "Good-bye."]
    play_both_ways(casino.main, seed=0, answers=["Ann", 1, "y", 1, "", "n"], screen=screen)

    screen = welcome("Wilbur") + [..., "You rolled 3 and lost.", "You now have $499."]
    screen += [..., WAIT, ..., "Wilbur, you lost $2.", ..., "Good-bye."]
    play_both_ways(casino.main, seed=7, answers=["Wilbur", 1, "y", 1, "", "n"], screen=screen)


@pytest.mark.function("casino.main")
def test_with_no_pause_the_game_is_the_same_but_never_waits():
    screen = welcome("Ann") + [..., "You rolled 11 and win!!", "You now have $501."]
    screen += [..., "Ann, you broke even.", ..., "Good-bye."]
    answers = ["Ann", 1, "y", 1, "n"]
    play_both_ways(casino.main, seed=0, pause=False, answers=answers, screen=screen)

    screen = welcome("Wilbur") + [..., "You rolled 3 and lost.", "You now have $499."]
    screen += [..., "Wilbur, you lost $2.", ..., "Good-bye."]
    answers = ["Wilbur", 1, "y", 1, "n"]
    play_both_ways(casino.main, seed=7, pause=False, answers=answers, screen=screen)


@pytest.mark.function("casino.main")
def test_an_odd_name_is_always_taken_or_always_asked_for_again():
    seed = 0  # Its first roll is an 11.
    kinds = [
        Take("a name", {"Ann": None}),
        TakeOrAskAgain("blank", {"": None, "  ": None}),
        TakeOrAskAgain("not only A to Z", {"Zoë O'Neil": None, "{1} %s": None, "42": None}),
    ]
    play_every_order(casino.main, seed, kinds=kinds, then={BET: "1", AGAIN: "n"})
