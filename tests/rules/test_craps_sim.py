"""The rules of craps_sim.py, from one bet to a whole game.

Every bet is a multiple of $50, so a balance such as $1 needs a start such as $101.
"""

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


# The bet.


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2", [50, 950, 1000, 1050, 1800])
def test_player_1_always_bets_100(balance2):
    play(craps_sim.choose_bet, 1, balance2, returns=100)
    play(craps_sim.choose_bet, 1, balance2, 1500, returns=100)


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2, start", [(1000, 1000), (1050, 1000), (1950, 1000), (500, 500)])
def test_player_2_bets_150_when_level_with_the_start_or_ahead(balance2, start):
    play(craps_sim.choose_bet, 2, balance2, start, returns=150)


@pytest.mark.function("craps_sim.choose_bet")
@pytest.mark.parametrize("balance2, start", [(950, 1000), (200, 1000), (1950, 2000)])
def test_player_2_bets_50_when_behind(balance2, start):
    play(craps_sim.choose_bet, 2, balance2, start, returns=50)


# One wager.


def rolling_on(shooter, point, rolls, ending):
    """Return the lines for a first roll of the point, and for the rolls after it."""
    lines = [AGAIN.format(point, point, shooter)]
    for roll in rolls[:-1]:
        lines.append(AGAIN.format(roll, point, shooter))
    lines.append(ending.format(rolls[-1], shooter))
    return lines


@pytest.mark.function("craps_sim.shoot_for_point")
@each_shooter
@each_point
def test_only_the_point_wins_and_only_a_seven_loses(shooter, point):
    others = [total for total in range(2, 13) if total not in [point, 7]]
    for between in [[], [2, 2], others, others * 5]:
        for last, ending, won in [(point, MADE, True), (7, MISSED, False)]:
            rolls = [*between, last]
            screen = rolling_on(shooter, point, rolls, ending)
            play(
                craps_sim.shoot_for_point,
                shooter,
                point=point,
                rolls=rolls,
                screen=screen,
                returns=won,
            )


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
    for last, ending, won in [(point, MADE, True), (7, MISSED, False)]:
        screen = rolling_on(shooter, point, [11, last], ending)
        play(craps_sim.shoot, shooter, rolls=[point, 11, last], screen=screen, returns=won)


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


@pytest.mark.function("craps_sim.play_wager")
@pytest.mark.parametrize(
    "wager, shooter, bet, roll, winner",
    [(1, 1, 100, 7, 1), (20, 1, 100, 2, 2), (5, 2, 50, 7, 2), (20, 2, 150, 2, 1)],
)
def test_a_wager_goes_to_the_shooter_or_else_to_the_other_player(wager, shooter, bet, roll, winner):
    screen = wager_lines(wager, bet, shooter, roll)
    play(craps_sim.play_wager, wager, shooter, bet, rolls=[roll], screen=screen, returns=winner)


@pytest.mark.function("craps_sim.play_wager")
def test_a_wager_may_go_to_a_point():
    opening = ["Wager 3: Bet is $50", "Player 2 is rolling the dice."]
    screen = opening + rolling_on(shooter=2, point=4, rolls=[7], ending=MISSED)
    play(craps_sim.play_wager, 3, 2, 50, rolls=[4, 7], screen=screen, returns=1)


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


@pytest.mark.function("craps_sim.game_goes_on")
def test_the_game_goes_on_until_20_wagers_or_no_money():
    play(craps_sim.game_goes_on, 0, 1000, 1000, returns=True)
    play(craps_sim.game_goes_on, 19, 1000, 1000, returns=True)
    play(craps_sim.game_goes_on, 20, 1000, 1000, returns=False)
    for poor, rich, goes_on in [(50, 1950, True), (0, 2000, False), (-50, 2050, False)]:
        play(craps_sim.game_goes_on, 19, poor, rich, returns=goes_on)
        play(craps_sim.game_goes_on, 19, rich, poor, returns=goes_on)
    play(craps_sim.game_goes_on, 1, 1, 201, returns=True)
    play(craps_sim.game_goes_on, 1, 201, 1, returns=True)
    play(craps_sim.game_goes_on, 2, 400, 0, returns=False)
    play(craps_sim.game_goes_on, 3, 0, 400, returns=False)
    play(craps_sim.game_goes_on, 2, 3200, 2800, returns=True)
    play(craps_sim.game_goes_on, 20, 3100, 2900, returns=False)


@pytest.mark.function("craps_sim.print_ending")
@pytest.mark.parametrize(
    "balance1, balance2, start, line",
    [
        (1050, 950, 1000, "After 20 wagers, Player 1 has won $50."),
        (950, 1050, 1000, "After 20 wagers, Player 2 has won $50."),
        (501, 1, 251, "After 20 wagers, Player 1 has won $250."),
        (1, 501, 251, "After 20 wagers, Player 2 has won $250."),
    ],
)
def test_the_ending_says_who_won(balance1, balance2, start, line):
    play(craps_sim.print_ending, 20, balance1, balance2, start, screen=[line])


@pytest.mark.function("craps_sim.print_ending")
@pytest.mark.parametrize(
    "wagers, balance1, balance2, start, loser, result",
    [
        (9, 500, 0, 250, "Player 2", "Player 1 has won $250"),
        (9, 0, 500, 250, "Player 1", "Player 2 has won $250"),
        (12, 2050, -50, 1000, "Player 2", "Player 1 has won $1050"),
        (12, -50, 2050, 1000, "Player 1", "Player 2 has won $1050"),
        (20, 2000, 0, 1000, "Player 2", "Player 1 has won $1000"),
        (20, 0, 2000, 1000, "Player 1", "Player 2 has won $1000"),
    ],
)
def test_the_ending_says_who_is_out_of_money_and_who_won(
    wagers, balance1, balance2, start, loser, result
):
    screen = [f"{loser} is out of money.", f"After {wagers} wagers, {result}."]
    play(craps_sim.print_ending, wagers, balance1, balance2, start, screen=screen)


@pytest.mark.function("craps_sim.print_ending")
@pytest.mark.parametrize("start", [1000, 250])
def test_both_players_can_break_even(start):
    screen = ["After 20 wagers, both players have broken even."]
    play(craps_sim.print_ending, 20, start, start, start, screen=screen)


# A whole game.


@pytest.mark.function("craps_sim.play_game")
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
    rolls, screen = [], []
    for wager, bet, shooter, roll, winner, money1, money2 in story:
        rolls.append(roll)
        screen += wager_lines(wager, bet, shooter, roll)
        screen += [f"Player {winner} collects ${bet}.", BALANCES.format(money1, money2), ""]
    screen += ["Player 1 is out of money.", "After 7 wagers, Player 2 has won $300."]
    play(craps_sim.play_game, 300, rolls=rolls, screen=screen, returns=0)


@pytest.mark.function("craps_sim.play_game")
@pytest.mark.parametrize(
    "start, rolls, final, money, loser, result",
    [
        (200, [7, 7], 400, ["$400", "$0"], 2, "Player 1 has won $200"),
        (101, [7, 7], 301, ["$301", "-$99"], 2, "Player 1 has won $200"),
        (101, [2, 7], -149, ["-$149", "$351"], 1, "Player 2 has won $250"),
        (1000, [2, 2] + [7] * 10, 2050, ["$2050", "-$50"], 2, "Player 1 has won $1050"),
    ],
)
def test_the_last_bet_leaves_nothing_or_a_debt(start, rolls, final, money, loser, result):
    screen = [
        ...,
        BALANCES.format(*money),
        "",
        f"Player {loser} is out of money.",
        f"After {len(rolls)} wagers, {result}.",
    ]
    play(craps_sim.play_game, start, rolls=rolls, screen=screen, returns=final)


@pytest.mark.function("craps_sim.play_game")
@pytest.mark.parametrize(
    "rolls, final, money, result",
    [
        ([2] * 20, 1100, ["$1100", "$900"], "Player 1 has won $100"),
        ([7, 2] * 10, 1000, ["$1000", "$1000"], "both players have broken even"),
    ],
)
def test_the_game_stops_after_the_twentieth_wager(rolls, final, money, result):
    screen = [..., BALANCES.format(*money), "", f"After 20 wagers, {result}."]
    play(craps_sim.play_game, 1000, rolls=rolls, screen=screen, returns=final)
