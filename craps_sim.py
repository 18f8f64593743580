"""Two players shoot craps for up to 20 wagers, told roll by roll.

Run it with: python craps_sim.py
"""

from contextlib import redirect_stdout
from random import Random
from typing import Optional

import common


def choose_bet(shooter: int, balance2: int, start: int) -> int:
    """Return the shooter's bet.

    Player 1 always bets $100. Player 2 bets more when holding the starting balance or above.

    >>> choose_bet(shooter=2, balance2=1000, start=1000)
    150
    >>> choose_bet(shooter=2, balance2=999, start=1000)
    50
    """
    if shooter == 1:
        return 100
    if balance2 >= start:
        return 150
    return 50


def shoot(rng: Random, shooter: int) -> bool:
    """Roll until the wager is decided, and say whether the shooter won."""
    roll = common.roll_two(rng)
    if common.is_natural(roll):
        print(f"The roll is {roll}. That is a natural! Player {shooter} wins.")
        return True
    if common.is_craps(roll):
        print(f"The roll is {roll}. That is craps! Player {shooter} loses.")
        return False
    return shoot_for_point(rng, shooter, point=roll)


def shoot_for_point(rng: Random, shooter: int, point: int) -> bool:
    """Roll until the point or a 7 comes, and say whether the shooter won."""
    print(f"The roll is {point}. The point is {point}. Player {shooter} rolls again.")
    roll = common.roll_two(rng)
    while roll != point and roll != 7:
        print(f"The roll is {roll}. The point is {point}. Player {shooter} rolls again.")
        roll = common.roll_two(rng)
    if roll == point:
        print(f"The roll is {roll}. That is the point! Player {shooter} wins.")
        return True
    print(f"The roll is 7. That is a seven before the point! Player {shooter} loses.")
    return False


def opponent(player: int) -> int:
    """Return the number of the other player.

    >>> opponent(1)
    2
    """
    if player == 1:
        return 2
    return 1


def play_wager(rng: Random, wager: int, shooter: int, bet: int) -> int:
    """Play one wager and return the number of the player who won it."""
    print(f"Wager {wager}: Bet is ${bet}")
    print(f"Player {shooter} is rolling the dice.")
    if shoot(rng, shooter):
        return shooter
    return opponent(shooter)


def money(balance: int) -> str:
    """Write a balance, such as $50, or -$50 for a debt."""
    if balance < 0:  # A bet is never cut to fit, so the last one can leave a debt.
        return f"-${abs(balance)}"
    return f"${balance}"


def print_balances(balance1: int, balance2: int) -> None:
    """Say what each player has."""
    print(f"Currently, Player 1 has {money(balance1)} and Player 2 has {money(balance2)}.\n")


def is_broke(balance: int) -> bool:
    """Say whether a player with this balance is out of money.

    >>> is_broke(1)
    False
    >>> is_broke(0)
    True
    """
    return balance <= 0


def game_goes_on(wagers: int, balance1: int, balance2: int) -> bool:
    """Say whether another wager follows those played so far.

    >>> game_goes_on(wagers=19, balance1=900, balance2=1100)
    True
    >>> game_goes_on(wagers=20, balance1=900, balance2=1100)
    False
    """
    most_wagers = 20
    return wagers < most_wagers and not is_broke(balance1) and not is_broke(balance2)


def print_ending(wagers: int, balance1: int, balance2: int, start: int) -> None:
    """Say who is out of money, if anyone, and who won how much."""
    if is_broke(balance1):
        print("Player 1 is out of money.")
    if is_broke(balance2):
        print("Player 2 is out of money.")
    if balance1 > start:
        print(f"After {wagers} wagers, Player 1 has won ${balance1 - start}.")
    elif balance2 > start:
        print(f"After {wagers} wagers, Player 2 has won ${balance2 - start}.")
    else:
        print(f"After {wagers} wagers, both players have broken even.")


def play_game(rng: Random, start: int) -> int:
    """Play one whole game and return Player 1's final balance."""
    balance1 = start
    balance2 = start
    shooter = 1
    wager = 0
    while game_goes_on(wager, balance1, balance2):
        wager += 1
        bet = choose_bet(shooter, balance2, start)
        winner = play_wager(rng, wager, shooter, bet)
        print(f"Player {winner} collects ${bet}.")
        if winner == 1:
            balance1 += bet
            balance2 -= bet
        else:
            balance1 -= bet
            balance2 += bet
        print_balances(balance1, balance2)
        shooter = winner
    print_ending(wager, balance1, balance2, start)
    return balance1


def main(seed: Optional[int] = None, games: Optional[int] = None) -> None:
    """Tell one game, or sum up many."""
    rng = common.choose_rng(seed)
    start = 1000
    if games is None:
        play_game(rng, start)
    else:
        play_many_games(rng, start, games)


# The rest is the --games option and the command line. You can skip it.


def play_many_games(rng: Random, start: int, games: int) -> None:
    """Play games without the commentary, and hand the tallies on to be printed."""
    if games < 1:
        raise ValueError("The number of games must be at least 1.")
    ahead1 = ahead2 = total1 = 0
    with redirect_stdout(None):  # In this block, print() prints nothing.
        for _ in common.long_range(games, step=10_000):
            balance1 = play_game(rng, start)
            total1 += balance1
            if balance1 > start:
                ahead1 += 1
            elif balance1 < start:
                ahead2 += 1
    print_table(ahead1, ahead2, games)
    print_averages(total1, games, start)


def print_table(ahead1: int, ahead2: int, games: int) -> None:
    """Print how often each player ended ahead."""
    print("CRAPS GAME STATISTICS\n")
    print("        Result   # Games   % Games")
    print("--------------  --------  --------")
    print(f"Player 1 ahead  {common.count_and_percent(ahead1, games)}")
    print(f"          Even  {common.count_and_percent(games - ahead1 - ahead2, games)}")
    print(f"Player 2 ahead  {common.count_and_percent(ahead2, games)}\n")


def print_averages(total1: int, games: int, start: int) -> None:
    """Print each player's average final balance, given the sum of Player 1's."""
    average1 = round(total1 / games, 2)  # Rounded first, so that the two averages add up.
    average2 = 2 * start - average1  # What one player loses, the other gains.
    print(f"Player 1's average final balance is {dollars(average1)}.")
    print(f"Player 2's average final balance is {dollars(average2)}.")


def dollars(amount: float) -> str:
    """Write an amount with its cents, such as $50.00, or -$50.00 for a debt."""
    sign = "-" if amount < 0 else ""
    return f"{sign}${abs(amount):.2f}"


def command() -> None:
    """Read the command line and run the program."""
    parser = common.make_parser("Two players shoot craps for up to 20 wagers.")
    parser.add_argument("--games", type=int, metavar="N", help="play N games and sum them up")
    with common.clean_run():
        options = parser.parse_args()
        if options.games is not None and not 1 <= options.games <= 1_000_000:
            parser.error("argument --games: must be from 1 to 1000000")
        main(options.seed, options.games)


if __name__ == "__main__":
    command()
