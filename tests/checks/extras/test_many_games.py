"""The --games option of craps_sim.py."""

import pytest

import craps_sim
from helpers import output_of
from processes import python, run
from scripted import play

# The rolls of whole games, by Player 1's final balance.
GAMES = {2000: [7] * 10, 1000: [7, 2] * 10, 0: [2] + [7] * 6, 2050: [2, 2] + [7] * 10}


def report(*finals):
    """Return what is printed for games that end on these balances."""
    rolls = []
    for final in finals:
        rolls += GAMES[final]
    game = play(craps_sim.play_many_games, 1000, len(finals), rolls=rolls, screen=[...])
    return game.screen


def test_the_table_counts_each_result():
    assert report(2000, 2000, 2000, 1000, 0, 0) == (
        "CRAPS GAME STATISTICS\n\n"
        "        Result   # Games   % Games\n"
        "--------------  --------  --------\n"
        "Player 1 ahead         3    50.00%\n"
        "          Even         1    16.67%\n"
        "Player 2 ahead         2    33.33%\n\n"
        "Player 1's average final balance is $1166.67.\n"
        "Player 2's average final balance is $833.33.\n"
    )
    assert report(2050).endswith("Player 2's average final balance is -$50.00.\n")


@pytest.mark.parametrize("final, row", [(1001, "Player 1 ahead"), (999, "Player 2 ahead")])
def test_one_dollar_ahead_counts_as_ahead(final, row, monkeypatch):
    monkeypatch.setattr(craps_sim, "play_game", lambda rng, start: final)
    assert f"{row}         1   100.00%\n" in output_of(craps_sim.main, games=1)


def test_the_averages_add_up_even_on_half_a_cent(monkeypatch):
    # The averages are 970.025 and 1029.975. Rounded apart, they would lose a cent.
    endings = iter([1000] * 801 + [950] * 1199)
    monkeypatch.setattr(craps_sim, "play_game", lambda rng, start: next(endings))
    printed = output_of(craps_sim.main, games=2000)
    assert "$970.02." in printed and "$1029.98." in printed


def test_an_average_has_its_cents_and_only_a_debt_has_a_minus_sign():
    assert craps_sim.dollars(0) == "$0.00"
    assert craps_sim.dollars(round(-0.001, 2)) == "$0.00"  # That rounds to -0.0.
    assert craps_sim.dollars(-0.5) == "-$0.50"


@pytest.mark.parametrize("games", [1, 1_000_000])
def test_both_ends_of_the_range_are_allowed(games, monkeypatch):
    calls = []
    monkeypatch.setattr(craps_sim, "main", lambda *arguments: calls.append(arguments))
    monkeypatch.setattr("sys.argv", ["craps_sim.py", "--games", str(games)])
    output_of(craps_sim.command)
    assert calls == [(None, games)]


@pytest.mark.parametrize("games", [-1, 0, 1_000_001])
def test_a_number_out_of_range_gets_a_message_and_status_2(games):
    finished = run(python(f"craps_sim.py --games {games}"))
    assert (finished.returncode, finished.stdout) == (2, b"")
    assert b"must be from 1 to 1000000" in finished.stderr


def test_main_refuses_to_average_no_games():
    with pytest.raises(ValueError, match="at least 1"):
        craps_sim.main(games=0)
