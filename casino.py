"""Play craps against the house, starting with $500.

Run it with: python casino.py
"""

from random import Random
from typing import Optional

import common


def ask_bet(cash: int) -> int:
    """Ask until the bet is from 0 up to the cash in hand, and return it.

    R or r in place of a bet shows the rules.
    """
    print()
    while True:
        answer = common.ask("Please enter your bet: $").lower()
        amount = answer.removeprefix("$").removesuffix("$")
        bet = common.whole_number(amount.strip())
        if answer == "r" or answer == "rules":
            print_rules()
        elif bet is None:  # None means that the answer was not a whole number.
            print("Please bet a whole number of dollars, like 50 or 1,000.")
        elif bet < 0:
            print("A bet cannot be negative.")
        elif bet > cash:
            print(f"You only have ${cash}.")
        else:
            return bet


def print_rules() -> None:
    """Show the rules of the game."""
    print("\nOn the first roll of the two dice:")
    print("  7 or 11 wins.")
    print("  2, 3 or 12 loses.")
    print("  Any other total becomes your winning number.")
    print("On all other rolls:")
    print("  Your winning number wins.")
    print("  7 loses.")
    print("  Any other total means that you roll again.")
    print("A win adds your bet to your cash, and a loss takes it away.")
    print("Walking out in the middle of a round loses the bet.\n")


def shoot(rng: Random, pause: bool) -> bool:
    """Roll until the round is decided, and say whether the player won."""
    roll = common.roll_two(rng)
    if common.is_natural(roll):
        print(f"\nYou rolled {roll} and win!!")
        return True
    if common.is_craps(roll):
        print(f"\nYou rolled {roll} and lost.")
        return False
    print(f"\nYou rolled {roll}.")
    print(f"{roll} is your winning number.")
    return shoot_for_point(rng, point=roll, pause=pause)


def shoot_for_point(rng: Random, point: int, pause: bool) -> bool:
    """Roll until the point or a 7 comes, and say whether the player won."""
    roll = roll_again(rng, pause)
    while roll != point and roll != 7:
        print(f"\nYou rolled {roll} and will need to roll again.")
        roll = roll_again(rng, pause)
    if roll == point:
        print(f"\nYou rolled {roll} and win!!")
        return True
    print("\nYou rolled 7 and lost.")
    return False


def roll_again(rng: Random, pause: bool) -> int:
    """Roll two dice when the player is ready, and return their total."""
    if pause:
        wait_for_enter()
    return common.roll_two(rng)


def wait_for_enter() -> None:
    """Wait for a line of input and ignore it, so that a stray line never becomes a bet."""
    try:
        common.read_line("Press Enter to roll again.")  # A silent wait would look like a hang.
    except EOFError:  # If the input has ended, the dice roll anyway.
        pass


def play_round(rng: Random, bet: int, pause: bool) -> int:
    """Play for the bet on the table and return what the player picks up."""
    try:
        won = shoot(rng, pause)
    except KeyboardInterrupt:  # The player pressed Ctrl-C.
        print(f"\nYou walked out in the middle of a round and lost your ${bet} bet.")
        raise  # Pass the Ctrl-C on, so that the game ends too.
    if won:
        return 2 * bet  # Even money: the player's own bet, and as much again from the house.
    return 0


def ask_to_play_on() -> bool:
    """Ask until the answer is yes or no, and say whether it was yes."""
    while True:
        answer = common.ask("Would you like to play another round? (Y/N): ").lower()
        if answer == "y" or answer == "yes":
            return True
        if answer == "n" or answer == "no":
            return False
        print("Please answer Y or N.")  # Even to "yellow", because a guess could cost money.


def print_ending(name: str, winnings: int, best: int) -> None:
    """Say how much the player won or lost in all, and say good-bye."""
    if winnings > 0:
        print(f"\n{name}, you won ${winnings}.")
    elif winnings < 0:
        print(f"\n{name}, you lost ${abs(winnings)}.")
    else:
        print(f"\n{name}, you broke even.")
    print(verdict(winnings, best))
    print("Good-bye.")


def verdict(winnings: int, best: int) -> str:
    """Return the praise or taunt that the final and the highest winnings deserve.

    >>> verdict(winnings=1, best=50)
    'Well played, though at your best you were $50 ahead.'
    >>> verdict(winnings=0, best=50)
    'At your best you were $50 ahead. You should have quit then!'
    """
    if best == 0:
        return "You were never ahead. The house thanks you!"
    if winnings == best:
        return f"Congratulations! You quit at your best, ${best} ahead."
    if winnings > 0:
        return f"Well played, though at your best you were ${best} ahead."
    return f"At your best you were ${best} ahead. You should have quit then!"


def play_game(rng: Random, name: str, start: int, pause: bool) -> None:
    """Play rounds until the player is broke or leaves."""
    cash = start
    peak = start
    playing = True
    try:
        while playing:
            bet = ask_bet(cash)
            cash -= bet  # The bet goes on the table first, so leaving cannot dodge it.
            cash += play_round(rng, bet, pause)
            peak = max(peak, cash)
            print(f"You now have ${cash}.")
            if cash == 0:
                print("You are out of money.")
            playing = cash > 0 and ask_to_play_on()
    except EOFError:  # A player with no answers left has quit.
        pass
    finally:  # However the game ends, even by Ctrl-C, the player hears the result.
        peak = max(peak, cash)  # In case Ctrl-C came between a win and its new peak.
        print_ending(name, cash - start, peak - start)


def main(seed: Optional[int] = None, pause: bool = True) -> None:
    """Welcome the player and play one game."""
    rng = common.choose_rng(seed)
    start = 500
    print("Welcome to Jim's World-O-Craps")
    name = common.ask("Please enter your name: ")
    print(f"\n{name}, you will start the game with ${start}. Good luck.")
    print("Type R instead of a bet to see the rules.")
    play_game(rng, name, start, pause)


# The rest is the command line. You can skip it.


def command() -> None:
    """Read the command line and run the program."""
    parser = common.make_parser("Play craps against the house, starting with $500.")
    parser.add_argument("--no-pause", action="store_true", help="never wait for Enter")
    with common.clean_run():
        options = parser.parse_args()
        main(options.seed, pause=not options.no_pause)


if __name__ == "__main__":
    command()
