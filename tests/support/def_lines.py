"""The def line of each function that the README or a handout shows, for a failure to quote."""

DEF_LINES = {
    "common": [
        "def roll_die(rng: Random) -> int:",
        "def roll_two(rng: Random) -> int:",
        "def is_natural(roll: int) -> bool:",
        "def is_craps(roll: int) -> bool:",
        "def ask(prompt: str) -> str:",
        "def count_and_percent(count: int, total: int) -> str:",
        "def read_line(prompt: str) -> str:",
        "def whole_number(text: str) -> Optional[int]:",
        "def choose_rng(seed: Optional[int]) -> Random:",
    ],
    "craps_sim": [
        "def choose_bet(shooter: int, balance2: int, start: int) -> int:",
        "def shoot(rng: Random, shooter: int) -> bool:",
        "def shoot_for_point(rng: Random, shooter: int, point: int) -> bool:",
        "def opponent(player: int) -> int:",
        "def play_wager(rng: Random, wager: int, shooter: int, bet: int) -> int:",
        "def money(balance: int) -> str:",
        "def print_balances(balance1: int, balance2: int) -> None:",
        "def is_broke(balance: int) -> bool:",
        "def game_goes_on(wagers: int, balance1: int, balance2: int) -> bool:",
        "def print_ending(wagers: int, balance1: int, balance2: int, start: int) -> None:",
        "def play_game(rng: Random, start: int) -> int:",
        "def main(seed: Optional[int] = None, games: Optional[int] = None) -> None:",
        "def play_many_games(rng: Random, start: int, games: int) -> None:",
    ],
    "casino": [
        "def ask_bet(cash: int) -> int:",
        "def print_rules() -> None:",
        "def shoot(rng: Random, pause: bool) -> bool:",
        "def shoot_for_point(rng: Random, point: int, pause: bool) -> bool:",
        "def roll_again(rng: Random, pause: bool) -> int:",
        "def wait_for_enter() -> None:",
        "def play_round(rng: Random, bet: int, pause: bool) -> int:",
        "def ask_to_play_on() -> bool:",
        "def print_ending(name: str, winnings: int, best: int) -> None:",
        "def verdict(winnings: int, best: int) -> str:",
        "def play_game(rng: Random, name: str, start: int, pause: bool) -> None:",
        "def main(seed: Optional[int] = None, pause: bool = True) -> None:",
    ],
    "dice_stats": [
        "def ask_rolls() -> int:",
        "def roll_and_count(rng: Random, rolls: int, chart: bool) -> None:",
        "def print_table(ones: int, twos: int, threes: int, fours: int, "
        "fives: int, sixes: int, chart: bool) -> None:",
        "def print_row(face: int, count: int, rolls: int, chart: bool) -> None:",
        "def main(seed: Optional[int] = None, chart: bool = False) -> None:",
        "def bar(count: int, rolls: int) -> str:",
    ],
}


def def_line(name):
    """Return the def line of a function such as casino.ask_bet, or "" if it is not one of ours."""
    module, _, function = name.partition(".")
    for line in DEF_LINES.get(module, []):
        if line.startswith(f"def {function}("):
            return line
    return ""
