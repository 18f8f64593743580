"""Each main, with real dice: a seed replays a run, and with no seed, random.seed() sets them."""

import random

import pytest

import casino
import craps_sim
import dice_stats
from scripted import play


@pytest.fixture(params=["main's seed sets the dice", "with no seed, random.seed() sets the dice"])
def play_main(request):
    """Give a way to run a main on a seed's dice. A main that ignores one way of seeding fails."""
    print("Hint: common.choose_rng(seed) returns the right rng, with a seed or with None.")

    def run(main, seed, **script):
        given = request.param.startswith("main")
        random.seed(99 if given else seed)
        play(main, *[seed] * given, **script)

    return run


def test_the_die_is_rolled_as_often_as_the_player_asks(play_main):
    question = "How many times would you like to roll the dice?"
    for seed, rolls, sixes in [(0, "1", "1   100.00%"), (7, "60", "5     8.33%")]:
        screen = [question, rolls, "", "DICE ROLL STATISTICS", ..., f"       6         {sixes}"]
        play_main(dice_stats.main, seed, answers=[rolls], screen=screen)


def test_one_game_is_played_from_1000_each(play_main):
    first = ["Wager 1: Bet is $100", ..., "Currently, Player 1 has $1100 and Player 2 has $900."]
    play_main(craps_sim.main, 0, screen=[*first, ..., "After 20 wagers, Player 1 has won $200."])
    play_main(craps_sim.main, 7, screen=[..., "After 14 wagers, Player 2 has won $1000."])


@pytest.mark.parametrize(
    "seed, name, roll, result", [(0, "Ann", 11, "broke even"), (7, "Wilbur", 3, "lost $2")]
)
def test_the_player_is_welcomed_with_500(play_main, seed, name, roll, result):
    screen = ["Welcome to Jim's World-O-Craps", f"Please enter your name: {name}", ""]
    screen += [f"{name}, you will start the game with $500. Good luck."]
    screen += ["Type R instead of a bet to see the rules.", "", "Please enter your bet: $1"]
    screen += [..., f"You rolled {roll} and {'win!!' if roll == 11 else 'lost.'}", ...]
    screen += [f"{name}, you {result}.", ..., "Good-bye."]
    # Both seeds lose the second round on a 7 after a point of 5, which is one wait for Enter.
    play_main(casino.main, seed, answers=[name, 1, "y", 1, "", "n"], screen=screen)
    play_main(casino.main, seed, pause=False, answers=[name, 1, "y", 1, "n"], screen=screen)
