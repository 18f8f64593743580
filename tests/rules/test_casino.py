"""The rules of casino.py, from the first roll to the closing lines."""

import pytest

import casino
from scripted import play

POINTS = [4, 5, 6, 8, 9, 10]


def play_game(rolls, answers):
    """Let Ann play with $500, and with no waiting for Enter."""
    return play(casino.play_game, "Ann", 500, pause=False, rolls=rolls, answers=answers)


@pytest.mark.parametrize("roll", [7, 11])
def test_a_natural_wins_at_once(roll):
    shot = play(casino.shoot, pause=True, rolls=[roll])
    shot.assert_screen("", f"You rolled {roll} and win!!")
    shot.assert_returned(True, "the player won")


@pytest.mark.parametrize("roll", [2, 3, 12])
def test_craps_loses_at_once(roll):
    shot = play(casino.shoot, pause=True, rolls=[roll])
    shot.assert_screen("", f"You rolled {roll} and lost.")
    shot.assert_returned(False, "the player lost")


@pytest.mark.parametrize("point", POINTS)
def test_the_point_again_wins(point):
    shot = play(casino.shoot, pause=False, rolls=[point, point])
    shot.assert_printed(f"{point} is your winning number.", "", f"You rolled {point} and win!!")
    shot.assert_returned(True, "the player won")


@pytest.mark.parametrize("point", POINTS)
def test_a_seven_before_the_point_loses(point):
    shot = play(casino.shoot, pause=False, rolls=[point, 7])
    shot.assert_printed("", "You rolled 7 and lost.")
    shot.assert_returned(False, "the player lost")


@pytest.mark.parametrize("point", POINTS)
def test_no_other_total_decides_anything_after_the_point(point):
    for other in [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]:
        if other != point:
            shot = play(casino.shoot, pause=False, rolls=[point, other, other, point])
            shot.assert_returned(True, "the player made the point")
            shot = play(casino.shoot, pause=False, rolls=[point, other, other, 7])
            shot.assert_returned(False, "the player rolled a 7 first")


def test_each_roll_after_the_first_waits_for_enter():
    play(casino.shoot, pause=True, rolls=[8, 5, 8], answers=["", ""]).assert_screen(
        "",
        "You rolled 8.",
        "8 is your winning number.",
        "Press Enter to roll again.",
        "",
        "You rolled 5 and will need to roll again.",
        "Press Enter to roll again.",
        "",
        "You rolled 8 and win!!",
    )


def test_a_bet_pays_even_money():
    won = play(casino.play_round, bet=50, pause=False, rolls=[7])
    won.assert_returned(100, "the $50 on the table, and $50 from the house")
    lost = play(casino.play_round, bet=50, pause=False, rolls=[2])
    lost.assert_returned(0, "the house keeps the bet")


def test_a_win_adds_the_bet_and_a_loss_takes_it_away():
    play_game(rolls=[7], answers=[50, "n"]).assert_printed("You now have $550.")
    play_game(rolls=[2], answers=[50, "n"]).assert_printed("You now have $450.")


@pytest.mark.parametrize("roll", [7, 2])
def test_a_bet_of_nothing_is_a_practice_round(roll):
    play_game(rolls=[roll], answers=[0, "n"]).assert_printed("You now have $500.")


def test_the_player_may_bet_everything():
    play_game(rolls=[7, 7], answers=[500, "y", 1000, "n"]).assert_printed("You now have $2000.")


def test_the_limit_on_a_bet_is_the_cash_in_hand_now():
    play_game(rolls=[2, 2], answers=[50, "y", 451, 450]).assert_printed("You only have $450.")


def test_the_rules_can_be_asked_for_at_any_bet_and_cost_nothing():
    game = play_game(rolls=[7, 7], answers=["r", 50, "y", "r", 50, "n"])
    assert game.screen.count("On the first roll") == 2, "Each R should show the rules."
    game.assert_printed("Ann, you won $100.")


def test_a_broke_player_is_asked_nothing_more():
    play_game(rolls=[2], answers=[500]).assert_printed("You now have $0.", "You are out of money.")


def test_a_player_with_one_dollar_plays_on():
    game = play_game(rolls=[2], answers=[499, "n"])
    game.assert_printed("You now have $1.", "Would you like to play another round? (Y/N): n")


@pytest.mark.parametrize(
    "winnings, best, result, verdict",
    [
        (1, 1, "won $1", "Congratulations! You quit at your best, $1 ahead."),
        (1, 2, "won $1", "Well played, though at your best you were $2 ahead."),
        (0, 1, "broke even", "At your best you were $1 ahead. You should have quit then!"),
        (-1, 1, "lost $1", "At your best you were $1 ahead. You should have quit then!"),
        (0, 0, "broke even", "You were never ahead. The house thanks you!"),
        (-1, 0, "lost $1", "You were never ahead. The house thanks you!"),
    ],
)
def test_the_closing_lines(winnings, best, result, verdict):
    ending = play(casino.print_ending, "Ann", winnings, best)
    ending.assert_screen("", f"Ann, you {result}.", verdict, "Good-bye.")


def test_the_best_is_the_most_cash_held_between_rounds():
    game = play_game(rolls=[7, 2, 7], answers=[150, "y", 200, "y", 100, "n"])
    game.assert_printed(
        "Ann, you won $50.", "Well played, though at your best you were $150 ahead."
    )


def test_a_player_who_only_loses_was_never_ahead():
    game = play_game(rolls=[2], answers=[1, "n"])
    game.assert_printed("Ann, you lost $1.", "You were never ahead. The house thanks you!")


def test_the_player_is_welcomed_by_name_and_starts_with_500():
    play(casino.main, rolls=[7], answers=["Ann", 1, "n"]).assert_printed(
        "Welcome to Jim's World-O-Craps",
        "Please enter your name: Ann",
        "",
        "Ann, you will start the game with $500. Good luck.",
        "Type R instead of a bet to see the rules.",
        "",
        "Please enter your bet: $1",
    )


def test_the_game_waits_for_enter_unless_told_not_to():
    game = play(casino.main, rolls=[4, 4], answers=["Ann", 1, "", "n"])
    game.assert_printed("4 is your winning number.", "Press Enter to roll again.")
