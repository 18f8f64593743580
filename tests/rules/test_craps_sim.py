"""The rules of craps_sim.py, from one bet to a whole game.

Every bet is a multiple of $50, so a balance such as $1 needs a start such as $101.
"""

from collections import namedtuple

import pytest

import craps_sim
from helpers import other_totals
from scripted import play

each_point = pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
each_shooter = pytest.mark.parametrize("shooter", [1, 2])

MADE = "The roll is {}. That is the point! Player {} wins."
MISSED = "The roll is {}. That is a seven before the point! Player {} loses."
NATURAL = "The roll is {}. That is a natural! Player {} wins."
CRAPS = "The roll is {}. That is craps! Player {} loses."
AGAIN = "The roll is {}. The point is {}. Player {} rolls again."
BALANCES = "Currently, Player 1 has {} and Player 2 has {}."


# The bet.


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2", [50, 950, 1000, 1050, 1800])
@pytest.mark.parametrize("start", [1000, 1500])
def test_player_1_always_bets_100(balance2, start):
    shooter = 1
    play(craps_sim.choose_bet, shooter, balance2, start, returns=100)


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2, start", [(1000, 1000), (1050, 1000), (1950, 1000), (500, 500)])
def test_player_2_bets_150_when_level_with_the_start_or_ahead(balance2, start):
    shooter = 2
    play(craps_sim.choose_bet, shooter, balance2, start, returns=150)


@pytest.mark.function("craps_sim.choose_bet")
def test_player_2_bets_150_when_back_at_the_start():
    shooter = 2
    start = 1500
    balance2 = start - 100 + 100  # Equal to start, but another object: compare with ==, not "is".
    play(craps_sim.choose_bet, shooter, balance2, start, returns=150)


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2, start", [(950, 1000), (200, 1000), (1950, 2000)])
def test_player_2_bets_50_when_behind(balance2, start):
    shooter = 2
    play(craps_sim.choose_bet, shooter, balance2, start, returns=50)


# One wager.


def rolling_on(shooter, point, rolls, ending):
    """Return the lines for a first roll of the point, and for the rolls after it."""
    lines = [AGAIN.format(point, point, shooter)]
    for roll in rolls[:-1]:
        lines.append(AGAIN.format(roll, point, shooter))
    lines.append(ending.format(rolls[-1], shooter))
    return lines


def check_point(shooter, point, rolls, ending, won):
    screen = rolling_on(shooter, point, rolls, ending)
    play(craps_sim.shoot_for_point, shooter, point=point, rolls=rolls, screen=screen, returns=won)


@pytest.mark.function("craps_sim.shoot_for_point")
@each_shooter
@each_point
def test_only_the_point_wins(shooter, point):
    check_point(shooter, point, rolls=[point], ending=MADE, won=True)
    check_point(shooter, point, rolls=[2, 2, point], ending=MADE, won=True)
    check_point(shooter, point, rolls=other_totals(point) + [point], ending=MADE, won=True)


@pytest.mark.function("craps_sim.shoot_for_point")
@each_shooter
@each_point
def test_only_a_seven_loses(shooter, point):
    check_point(shooter, point, rolls=[7], ending=MISSED, won=False)
    check_point(shooter, point, rolls=[2, 2, 7], ending=MISSED, won=False)
    check_point(shooter, point, rolls=other_totals(point) + [7], ending=MISSED, won=False)


@pytest.mark.function("craps_sim.shoot_for_point")
@each_shooter
def test_a_point_may_take_any_number_of_rolls(shooter):
    check_point(shooter, point=4, rolls=[9] * 45 + [4], ending=MADE, won=True)
    check_point(shooter, point=9, rolls=[4] * 45 + [7], ending=MISSED, won=False)


@pytest.mark.function("craps_sim.shoot")
@each_shooter
def test_a_natural_wins_at_once_and_craps_loses_at_once(shooter):
    for roll in [7, 11]:
        screen = [NATURAL.format(roll, shooter)]
        play(craps_sim.shoot, shooter, rolls=[roll], screen=screen, returns=True)
    for roll in [2, 3, 12]:
        screen = [CRAPS.format(roll, shooter)]
        play(craps_sim.shoot, shooter, rolls=[roll], screen=screen, returns=False)


@pytest.mark.function("craps_sim.shoot")
@each_shooter
@each_point
def test_any_other_first_roll_is_the_point(shooter, point):
    screen = rolling_on(shooter, point, [11, point], MADE)
    play(craps_sim.shoot, shooter, rolls=[point, 11, point], screen=screen, returns=True)
    screen = rolling_on(shooter, point, [11, 7], MISSED)
    play(craps_sim.shoot, shooter, rolls=[point, 11, 7], screen=screen, returns=False)


@pytest.mark.function("craps_sim.opponent")
def test_each_player_is_the_others_opponent():
    play(craps_sim.opponent, 1, returns=2)
    play(craps_sim.opponent, 2, returns=1)


def wager_lines(wager, bet, shooter, roll):
    """Return the lines of a wager that is decided at once, by a 7 or a 2."""
    outcome = NATURAL if roll == 7 else CRAPS
    return [
        f"Wager {wager}: Bet is ${bet}",
        f"Player {shooter} is rolling the dice.",
        outcome.format(roll, shooter),
    ]


def check_wager(wager, shooter, bet, roll, winner):
    screen = wager_lines(wager, bet, shooter, roll)
    play(craps_sim.play_wager, wager, shooter, bet, rolls=[roll], screen=screen, returns=winner)


@pytest.mark.function("craps_sim.play_wager")
def test_a_shooter_who_wins_gets_the_wager():
    check_wager(wager=1, shooter=1, bet=100, roll=7, winner=1)
    check_wager(wager=5, shooter=2, bet=50, roll=7, winner=2)


@pytest.mark.function("craps_sim.play_wager")
def test_a_shooter_who_loses_gives_it_to_the_other_player():
    check_wager(wager=20, shooter=1, bet=100, roll=2, winner=2)
    check_wager(wager=20, shooter=2, bet=150, roll=2, winner=1)


@pytest.mark.function("craps_sim.play_wager")
def test_a_wager_may_go_to_a_point():
    wager = 3
    shooter = 2
    bet = 50
    screen = ["Wager 3: Bet is $50", "Player 2 is rolling the dice."]
    screen += rolling_on(shooter, point=4, rolls=[7], ending=MISSED)
    play(craps_sim.play_wager, wager, shooter, bet, rolls=[4, 7], screen=screen, returns=1)


# The money, and the end of the game.


@pytest.mark.function("craps_sim.money")
def test_a_debt_has_its_minus_sign_in_front():
    for balance, shown in [(1000, "$1000"), (1, "$1"), (0, "$0"), (-1, "-$1"), (-50, "-$50")]:
        play(craps_sim.money, balance, returns=shown)


@pytest.mark.function("craps_sim.print_balances")
@pytest.mark.parametrize(
    "balance1, balance2, shown1, shown2",
    [
        (1100, 900, "$1100", "$900"),
        (0, 2000, "$0", "$2000"),
        (2000, 0, "$2000", "$0"),
        (-50, 2050, "-$50", "$2050"),
        (2050, -50, "$2050", "-$50"),
        (1, 201, "$1", "$201"),
    ],
)
def test_both_balances_are_told(balance1, balance2, shown1, shown2):
    screen = [BALANCES.format(shown1, shown2), ""]
    play(craps_sim.print_balances, balance1, balance2, screen=screen)


@pytest.mark.function("craps_sim.is_broke")
def test_a_player_with_nothing_or_less_is_broke():
    for balance in [1000, 1]:
        play(craps_sim.is_broke, balance, returns=False)
    for balance in [0, -1, -50]:
        play(craps_sim.is_broke, balance, returns=True)


def check_going_on(wagers, balance1, balance2, goes_on):
    play(craps_sim.game_goes_on, wagers, balance1, balance2, returns=goes_on)


@pytest.mark.function("craps_sim.game_goes_on")
def test_the_game_goes_on_until_20_wagers_or_no_money():
    check_going_on(wagers=0, balance1=1000, balance2=1000, goes_on=True)
    check_going_on(wagers=19, balance1=1000, balance2=1000, goes_on=True)
    check_going_on(wagers=20, balance1=1000, balance2=1000, goes_on=False)
    check_going_on(wagers=2, balance1=3200, balance2=2800, goes_on=True)
    check_going_on(wagers=20, balance1=3100, balance2=2900, goes_on=False)

    check_going_on(wagers=19, balance1=50, balance2=1950, goes_on=True)
    check_going_on(wagers=19, balance1=0, balance2=2000, goes_on=False)
    check_going_on(wagers=19, balance1=-50, balance2=2050, goes_on=False)
    check_going_on(wagers=1, balance1=1, balance2=201, goes_on=True)
    check_going_on(wagers=3, balance1=0, balance2=400, goes_on=False)

    check_going_on(wagers=19, balance1=1950, balance2=50, goes_on=True)
    check_going_on(wagers=19, balance1=2000, balance2=0, goes_on=False)
    check_going_on(wagers=19, balance1=2050, balance2=-50, goes_on=False)
    check_going_on(wagers=1, balance1=201, balance2=1, goes_on=True)
    check_going_on(wagers=2, balance1=400, balance2=0, goes_on=False)


def check_ending(wagers, balance1, balance2, start, screen):
    play(craps_sim.print_ending, wagers, balance1, balance2, start, screen=screen)


@pytest.mark.function("craps_sim.print_ending")
def test_the_ending_says_who_won():
    screen = ["After 20 wagers, Player 1 has won $50."]
    check_ending(wagers=20, balance1=1050, balance2=950, start=1000, screen=screen)
    screen = ["After 20 wagers, Player 2 has won $50."]
    check_ending(wagers=20, balance1=950, balance2=1050, start=1000, screen=screen)
    screen = ["After 20 wagers, Player 1 has won $250."]
    check_ending(wagers=20, balance1=501, balance2=1, start=251, screen=screen)
    screen = ["After 20 wagers, Player 2 has won $250."]
    check_ending(wagers=20, balance1=1, balance2=501, start=251, screen=screen)


@pytest.mark.function("craps_sim.print_ending")
def test_the_ending_says_when_player_1_is_out_of_money():
    screen = ["Player 1 is out of money.", "After 9 wagers, Player 2 has won $250."]
    check_ending(wagers=9, balance1=0, balance2=500, start=250, screen=screen)
    screen = ["Player 1 is out of money.", "After 12 wagers, Player 2 has won $1050."]
    check_ending(wagers=12, balance1=-50, balance2=2050, start=1000, screen=screen)
    screen = ["Player 1 is out of money.", "After 20 wagers, Player 2 has won $1000."]
    check_ending(wagers=20, balance1=0, balance2=2000, start=1000, screen=screen)


@pytest.mark.function("craps_sim.print_ending")
def test_the_ending_says_when_player_2_is_out_of_money():
    screen = ["Player 2 is out of money.", "After 9 wagers, Player 1 has won $250."]
    check_ending(wagers=9, balance1=500, balance2=0, start=250, screen=screen)
    screen = ["Player 2 is out of money.", "After 12 wagers, Player 1 has won $1050."]
    check_ending(wagers=12, balance1=2050, balance2=-50, start=1000, screen=screen)
    screen = ["Player 2 is out of money.", "After 20 wagers, Player 1 has won $1000."]
    check_ending(wagers=20, balance1=2000, balance2=0, start=1000, screen=screen)


@pytest.mark.function("craps_sim.print_ending")
def test_both_players_can_break_even():
    screen = ["After 20 wagers, both players have broken even."]
    check_ending(wagers=20, balance1=1000, balance2=1000, start=1000, screen=screen)
    check_ending(wagers=20, balance1=250, balance2=250, start=250, screen=screen)
    start = 1500
    balance1 = start + 100 - 100  # Equal to start, but another object: compare with ==, not "is".
    balance2 = start - 100 + 100
    check_ending(wagers=20, balance1=balance1, balance2=balance2, start=start, screen=screen)


# A whole game.

Wager = namedtuple("Wager", ["number", "bet", "shooter", "roll", "winner", "money1", "money2"])


@pytest.mark.function("craps_sim.play_game")
def test_the_winner_collects_and_shoots_next():
    start = 300
    story = [
        Wager(number=1, bet=100, shooter=1, roll=7, winner=1, money1="$400", money2="$200"),
        Wager(number=2, bet=100, shooter=1, roll=2, winner=2, money1="$300", money2="$300"),
        Wager(number=3, bet=150, shooter=2, roll=2, winner=1, money1="$450", money2="$150"),
        Wager(number=4, bet=100, shooter=1, roll=2, winner=2, money1="$350", money2="$250"),
        Wager(number=5, bet=50, shooter=2, roll=7, winner=2, money1="$300", money2="$300"),
        Wager(number=6, bet=150, shooter=2, roll=7, winner=2, money1="$150", money2="$450"),
        Wager(number=7, bet=150, shooter=2, roll=7, winner=2, money1="$0", money2="$600"),
    ]
    rolls, screen = [], []
    for wager in story:
        rolls.append(wager.roll)
        screen += wager_lines(wager.number, wager.bet, wager.shooter, wager.roll)
        screen.append(f"Player {wager.winner} collects ${wager.bet}.")
        screen += [BALANCES.format(wager.money1, wager.money2), ""]
    screen += ["Player 1 is out of money.", "After 7 wagers, Player 2 has won $300."]
    play(craps_sim.play_game, start, rolls=rolls, screen=screen, returns=0)


def check_game(start, rolls, last_lines, balance1):
    play(craps_sim.play_game, start, rolls=rolls, screen=[...] + last_lines, returns=balance1)


@pytest.mark.function("craps_sim.play_game")
def test_the_last_bet_may_leave_nothing():
    lines = [BALANCES.format("$400", "$0"), ""]
    lines += ["Player 2 is out of money.", "After 2 wagers, Player 1 has won $200."]
    check_game(start=200, rolls=[7, 7], last_lines=lines, balance1=400)


@pytest.mark.function("craps_sim.play_game")
def test_the_last_bet_may_leave_a_debt():
    lines = [BALANCES.format("$301", "-$99"), ""]
    lines += ["Player 2 is out of money.", "After 2 wagers, Player 1 has won $200."]
    check_game(start=101, rolls=[7, 7], last_lines=lines, balance1=301)

    lines = [BALANCES.format("-$149", "$351"), ""]
    lines += ["Player 1 is out of money.", "After 2 wagers, Player 2 has won $250."]
    check_game(start=101, rolls=[2, 7], last_lines=lines, balance1=-149)

    lines = [BALANCES.format("$2050", "-$50"), ""]
    lines += ["Player 2 is out of money.", "After 12 wagers, Player 1 has won $1050."]
    check_game(start=1000, rolls=[2, 2] + [7] * 10, last_lines=lines, balance1=2050)


@pytest.mark.function("craps_sim.play_game")
def test_the_game_stops_after_the_twentieth_wager():
    lines = [BALANCES.format("$1100", "$900"), ""]
    lines += ["After 20 wagers, Player 1 has won $100."]
    check_game(start=1000, rolls=[2] * 20, last_lines=lines, balance1=1100)

    lines = [BALANCES.format("$1000", "$1000"), ""]
    lines += ["After 20 wagers, both players have broken even."]
    check_game(start=1000, rolls=[7, 2] * 10, last_lines=lines, balance1=1000)
