"""Two players shoot craps for up to 20 wagers, told roll by roll.

Run it with: python craps_sim.py
"""

from contextlib import redirect_stdout
from random import Random
from typing import Optional

import common


def choose_bet(shooter: int, balance2: int, start: int = 1000) -> int:
    """Return the shooter's bet: Player 1 never varies, and Player 2 trusts in luck.

    >>> choose_bet(shooter=2, balance2=1000)
    150
    >>> choose_bet(shooter=2, balance2=999)
    50
    """
    if shooter == 1:
        return 100
    if balance2 >= start:
        return 150
    return 50


def opponent(player: int) -> int:
    """Return the number of the other player.

    >>> opponent(1)
    2
    """
    if player == 1:
        return 2
    return 1


def is_broke(balance: int) -> bool:
    """Say whether a player with this balance is out of money.

    >>> is_broke(1)
    False
    >>> is_broke(0)
    True
    """
    return balance <= 0


def dollars(amount: float, decimals: int = 0) -> str:
    """Write an amount of money, with the minus sign of a debt in front.

    >>> dollars(-50)
    '-$50'
    """
    if amount < 0:
        return f"-${-amount:.{decimals}f}"
    return f"${amount:.{decimals}f}"


def shoot_for_point(rng: Random, shooter: int, point: int) -> bool:
    """Roll until the point or a 7 comes, and say whether the shooter won."""
    roll = point  # The roll that set the point is told like any other that decides nothing.
    while True:
        print(f"The roll is {roll}. The point is {point}. Player {shooter} rolls again.")
        roll = common.roll_two(rng)
        if roll == point:
            print(f"The roll is {roll}. That is the point! Player {shooter} wins.")
            return True
        if roll == 7:
            print(f"The roll is 7. That is a seven before the point! Player {shooter} loses.")
            return False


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


def play_wager(rng: Random, wager: int, shooter: int, bet: int) -> int:
    """Play one wager and return the number of the player who won it."""
    print(f"Wager {wager}: Bet is ${bet}")
    print(f"Player {shooter} is rolling the dice.")
    if shoot(rng, shooter):
        return shooter
    return opponent(shooter)


def print_balances(balance1: int, balance2: int) -> None:
    """Say what each player has."""
    money1 = dollars(balance1)
    money2 = dollars(balance2)
    print(f"Currently, Player 1 has {money1} and Player 2 has {money2}.\n")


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
    most_wagers = 20
    balance1 = balance2 = start
    shooter = 1
    wager = 0
    while wager < most_wagers and not is_broke(balance1) and not is_broke(balance2):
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


def print_table(ahead1: int, ahead2: int, games: int) -> None:
    """Print how often each player ended ahead."""
    print("CRAPS GAME STATISTICS\n")
    print("        Result   # Games   % Games")
    print("--------------  --------  --------")
    print(f"Player 1 ahead  {common.count_and_percent(ahead1, games)}")
    print(f"          Even  {common.count_and_percent(games - ahead1 - ahead2, games)}")
    print(f"Player 2 ahead  {common.count_and_percent(ahead2, games)}\n")


def play_many_games(rng: Random, start: int, games: int) -> None:
    """Play games without the commentary, and report how the players did."""
    step = 10_000  # Games between progress reports.
    ahead1 = ahead2 = total1 = 0
    for done in range(games):
        if done % step == 0:
            common.show_progress(done, games, step)
        with redirect_stdout(None):  # In this block, print() prints nothing.
            balance1 = play_game(rng, start)
        total1 += balance1
        if balance1 > start:
            ahead1 += 1
        elif balance1 < start:
            ahead2 += 1
    common.show_progress(games, games, step)
    print_table(ahead1, ahead2, games)
    average1 = round(total1 / games, 2)  # Rounded first, so that the two averages add up.
    average2 = 2 * start - average1  # What one player loses, the other gains.
    print(f"Player 1's average final balance is {dollars(average1, decimals=2)}.")
    print(f"Player 2's average final balance is {dollars(average2, decimals=2)}.")


def main(seed: Optional[int] = None, games: Optional[int] = None) -> None:
    """Tell one game, or sum up many."""
    rng = common.choose_rng(seed)
    start = 1000
    if games is None:
        play_game(rng, start)
    elif games >= 1:
        play_many_games(rng, start, games)
    else:
        raise ValueError("The number of games must be at least 1.")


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
