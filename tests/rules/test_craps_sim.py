"""The rules of craps_sim.py, from one bet to a whole game."""

import pytest

import craps_sim
from scripted import play

each_point = pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
each_shooter = pytest.mark.parametrize("shooter", [1, 2])
MADE = "The roll is {}. That is the point! Player {} wins."
MISSED = "The roll is {}. That is a seven before the point! Player {} loses."
NATURAL = "The roll is {}. That is a natural! Player {} wins."
CRAPS = "The roll is {}. That is craps! Player {} loses."
AGAIN = "The roll is {}. The point is {}. Player {} rolls again."
BALANCES = "Currently, Player 1 has {} and Player 2 has {}."


@pytest.mark.parametrize("balance2", [50, 999, 1000, 1001, 1950])
def test_player_1_always_bets_100(balance2):
    play(craps_sim.choose_bet, 1, balance2, returns=100)


@pytest.mark.parametrize("balance2, start", [(1000, 1000), (1001, 1000), (1950, 1000), (500, 500)])
def test_player_2_bets_150_when_level_with_the_start_or_ahead(balance2, start):
    play(craps_sim.choose_bet, 2, balance2, start, returns=150)


@pytest.mark.parametrize("balance2, start", [(999, 1000), (50, 1000), (1, 1000), (1999, 2000)])
def test_player_2_bets_50_when_behind(balance2, start):
    play(craps_sim.choose_bet, 2, balance2, start, returns=50)


@each_shooter
@each_point
@pytest.mark.parametrize("won, ending", [(True, MADE), (False, MISSED)], ids=["point", "seven"])
def test_only_the_point_wins_and_only_a_seven_loses(shooter, point, won, ending):
    last = point if won else 7
    others = [total for total in range(2, 13) if total not in [point, 7]]
    for between in [[], others[:1] * 2, others, others * 5]:
        screen = [AGAIN.format(roll, point, shooter) for roll in [point, *between]]
        screen.append(ending.format(last, shooter))
        rolls = [*between, last]
        play(craps_sim.shoot_for_point, shooter, point, rolls=rolls, screen=screen, returns=won)


@each_shooter
@pytest.mark.parametrize("roll, won", [(7, True), (11, True), (2, False), (3, False), (12, False)])
def test_a_natural_wins_at_once_and_craps_loses_at_once(shooter, roll, won):
    line = (NATURAL if won else CRAPS).format(roll, shooter)
    play(craps_sim.shoot, shooter, rolls=[roll], screen=[line], returns=won)


@each_shooter
@each_point
def test_any_other_first_roll_is_the_point(shooter, point):
    for last, ending, won in [(point, MADE, True), (7, MISSED, False)]:
        screen = [AGAIN.format(point, point, shooter), AGAIN.format(11, point, shooter)]
        screen.append(ending.format(last, shooter))
        play(craps_sim.shoot, shooter, rolls=[point, 11, last], screen=screen, returns=won)


def test_each_player_is_the_others_opponent():
    play(craps_sim.opponent, 1, returns=2)
    play(craps_sim.opponent, 2, returns=1)


def wager(number, bet, shooter, roll):
    """Return the lines of a wager that is decided at once, by a 7 or a 2."""
    opening = [f"Wager {number}: Bet is ${bet}", f"Player {shooter} is rolling the dice."]
    return [*opening, {7: NATURAL, 2: CRAPS}[roll].format(roll, shooter)]


@pytest.mark.parametrize("shooter, roll, winner", [(1, 7, 1), (1, 2, 2), (2, 7, 2), (2, 2, 1)])
def test_a_wager_goes_to_the_shooter_or_else_to_the_other_player(shooter, roll, winner):
    for number, bet in [(3, 50), (20, 150)]:
        told = wager(number, bet, shooter, roll)
        play(craps_sim.play_wager, number, shooter, bet, rolls=[roll], screen=told, returns=winner)


def test_a_debt_has_its_minus_sign_in_front():
    for balance, shown in [(1000, "$1000"), (1, "$1"), (0, "$0"), (-1, "-$1"), (-50, "-$50")]:
        play(craps_sim.money, balance, returns=shown)


@pytest.mark.parametrize("balance, shown", [(1, "$1"), (0, "$0"), (-1, "-$1")])
def test_both_balances_are_told(balance, shown):
    play(craps_sim.print_balances, balance, 2050, screen=[BALANCES.format(shown, "$2050"), ""])
    play(craps_sim.print_balances, 900, balance, screen=[BALANCES.format("$900", shown), ""])


def test_a_player_with_nothing_or_less_is_broke():
    for balance, broke in [(1000, False), (1, False), (0, True), (-1, True), (-50, True)]:
        play(craps_sim.is_broke, balance, returns=broke)


def test_the_game_goes_on_until_20_wagers_or_no_money():
    for wagers, goes_on in [(0, True), (19, True), (20, False), (21, False)]:
        play(craps_sim.game_goes_on, wagers, 1000, 1000, returns=goes_on)
    for poor, rich, goes_on in [(1, 1999, True), (0, 2000, False), (-1, 2001, False)]:
        play(craps_sim.game_goes_on, 19, poor, rich, returns=goes_on)
        play(craps_sim.game_goes_on, 19, rich, poor, returns=goes_on)


@pytest.mark.parametrize("winner, loser", [(1, 2), (2, 1)])
@pytest.mark.parametrize(
    "wagers, start, won, out",
    [(20, 1000, 1, False), (20, 250, 249, False), (9, 250, 250, True), (12, 1000, 1001, True)],
)
def test_the_ending_says_who_is_out_of_money_and_who_won(winner, loser, wagers, start, won, out):
    balances = {f"balance{winner}": start + won, f"balance{loser}": start - won}
    screen = [f"Player {loser} is out of money."] if out else []
    screen.append(f"After {wagers} wagers, Player {winner} has won ${won}.")
    play(craps_sim.print_ending, wagers, **balances, start=start, screen=screen)


@pytest.mark.parametrize("wagers, start", [(20, 1000), (10, 250)])
def test_both_players_can_break_even(wagers, start):
    screen = [f"After {wagers} wagers, both players have broken even."]
    play(craps_sim.print_ending, wagers, start, start, start, screen=screen)


def test_the_winner_collects_and_shoots_next():
    story = [  # The wager, bet, shooter and roll; then the winner and both balances.
        (1, 100, 1, 7, 1, "$400", "$200"),
        (2, 100, 1, 2, 2, "$300", "$300"),
        (3, 150, 2, 2, 1, "$450", "$150"),
        (4, 100, 1, 2, 2, "$350", "$250"),
        (5, 50, 2, 7, 2, "$300", "$300"),
        (6, 150, 2, 7, 2, "$150", "$450"),
        (7, 150, 2, 7, 2, "$0", "$600"),
    ]
    screen = []
    for number, bet, shooter, roll, winner, *money in story:
        screen += wager(number, bet, shooter, roll)
        screen += [f"Player {winner} collects ${bet}.", BALANCES.format(*money), ""]
    screen += ["Player 1 is out of money.", "After 7 wagers, Player 2 has won $300."]
    play(craps_sim.play_game, 300, rolls=[row[3] for row in story], screen=screen, returns=0)


@pytest.mark.parametrize(
    "start, rolls, final, money, loser, result",
    [
        (200, [7, 7], 400, ["$400", "$0"], 2, "2 wagers, Player 1 has won $200"),
        (101, [7, 7], 301, ["$301", "-$99"], 2, "2 wagers, Player 1 has won $200"),
        (101, [2, 7], -149, ["-$149", "$351"], 1, "2 wagers, Player 2 has won $250"),
        (1000, [2, 2] + [7] * 10, 2050, ["$2050", "-$50"], 2, "12 wagers, Player 1 has won $1050"),
    ],
)
def test_the_last_bet_leaves_nothing_or_a_debt(start, rolls, final, money, loser, result):
    ending = [BALANCES.format(*money), "", f"Player {loser} is out of money.", f"After {result}."]
    play(craps_sim.play_game, start, rolls=rolls, screen=[..., *ending], returns=final)


@pytest.mark.parametrize(
    "rolls, final, money, result",
    [
        ([2] * 20, 1100, ["$1100", "$900"], "Player 1 has won $100"),
        ([7, 2, 7, 2] * 5, 1000, ["$1000", "$1000"], "both players have broken even"),
    ],
)
def test_the_game_stops_after_the_twentieth_wager(rolls, final, money, result):
    screen = [..., BALANCES.format(*money), "", f"After 20 wagers, {result}."]
    play(craps_sim.play_game, 1000, rolls=rolls, screen=screen, returns=final)
