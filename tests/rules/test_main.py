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

    def run(main, seed, **script):
        given = request.param.startswith("main")
        random.seed(99 if given else seed)
        print("Hint: common.choose_rng(seed) returns the right rng, with a seed or with None.")
        play(main, *[seed] * given, **script)

    return run


@pytest.mark.parametrize(
    "seed, first, last",  # Seed 0 rolls 6, 5, 3, and seed 7 rolls 2, 1, 4.
    [(0, "0     0.00%", "1    33.33%"), (7, "1    33.33%", "0     0.00%")],
)
def test_the_die_is_rolled_as_often_as_the_player_asks(play_main, seed, first, last):
    question = ["How many times would you like to roll the dice?", "3", "", "DICE ROLL STATISTICS"]
    screen = [*question, ..., f"       1         {first}", ..., f"       6         {last}"]
    play_main(dice_stats.main, seed, answers=[3], screen=screen)


@pytest.mark.parametrize(
    "seed, money, result",
    [
        (0, "$1100 and Player 2 has $900", "20 wagers, Player 1 has won $200"),
        (7, "$900 and Player 2 has $1100", "14 wagers, Player 2 has won $1000"),
    ],
)
def test_one_game_is_played_from_1000_each(play_main, seed, money, result):
    screen = ["Wager 1: Bet is $100", ..., f"Currently, Player 1 has {money}.", ""]
    screen += ["Wager 2: Bet is $" + {0: "100", 7: "150"}[seed], ..., f"After {result}."]
    play_main(craps_sim.main, seed, screen=screen)


@pytest.mark.parametrize(
    "seed, name, roll, result", [(0, "Ann", 11, "broke even"), (7, "de Groot", 3, "lost $2")]
)
def test_the_player_is_welcomed_by_name_and_starts_with_500(play_main, seed, name, roll, result):
    screen = ["Welcome to Jim's World-O-Craps", f"Please enter your name: {name}", ""]
    screen += [f"{name}, you will start the game with $500. Good luck."]
    screen += ["Type R instead of a bet to see the rules.", "", "Please enter your bet: $1"]
    screen += [..., f"You rolled {roll} and {'win!!' if roll == 11 else 'lost.'}", ...]
    screen += [f"{name}, you {result}.", ..., "Good-bye."]
    # Both seeds lose the second round on a 7 after a point of 5, which is one wait for Enter.
    play_main(casino.main, seed, answers=[name, 1, "y", 1, "", "n"], screen=screen)
    play_main(casino.main, seed, pause=False, answers=[name, 1, "y", 1, "n"], screen=screen)
