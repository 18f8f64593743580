"""What a student needs beyond each function's docstring: a note, and calls to show as samples.

Only a call's input is written here. handout/samples.py runs it to find what it shows and returns.
"""

from dataclasses import dataclass, field


@dataclass
class Call:
    arguments: str = ""  # As they would be typed, such as "rng, shooter=1".
    rolls: list[int] = field(default_factory=list)  # Totals of two dice.
    faces: list[int] = field(default_factory=list)  # Of one die.
    draws: list[float] = field(default_factory=list)  # Values of rng.random().
    answers: list[str] = field(default_factory=list)


@dataclass
class Brief:
    note: str = ""
    calls: list[Call] = field(default_factory=list)
    free: list[str] = field(default_factory=list)  # How each line starts that no test insists on.
    extras: list[str] = field(default_factory=list)  # And each that the handout leaves out.


GET_RNG = "It must get its `rng` from `common.choose_rng(seed)`, once."
NO_CHART = "`chart` is for an extra, so just pass it on."
EITHER_WAY = "may be taken at its plain meaning or asked for again."
ANY_ORDER = "No answer may crash it. Check a second or third answer just as you check the first."

COMMON = {
    "roll_die": Brief(
        "Call `rng.random()` once, and not `randint`. It gives a number from 0 up to, but never,"
        " 1. The lowest sixth of those numbers is a 1, the next sixth is a 2, and so on.",
        [Call("rng", draws=[0.1]), Call("rng", draws=[0.95])],
    ),
    "roll_two": Brief(calls=[Call("rng", faces=[2, 6])]),
    "is_natural": Brief("That is a 7 or an 11.", [Call("roll=7"), Call("roll=8")]),
    "is_craps": Brief("That is a 2, a 3 or a 12.", [Call("roll=2"), Call("roll=7")]),
    "ask": Brief(
        "Show the prompt, and return the answer as it was typed. You may ask again after a blank,"
        f" very long or garbled answer, but need not. {ANY_ORDER}",
        [Call("prompt='Name: '", answers=["Mary Ann"])],
        extras=["That answer is"],
    ),
    "count_and_percent": Brief(
        "Return them as one string. The share is out of 100, with 2 decimals and a `%`. Each column"
        " is right-aligned and 8 characters wide, the `%` included, and two spaces part them.",
        [Call("count=2, total=3"), Call("count=1000, total=1000")],
    ),
}

CRAPS_SIM = {
    "choose_bet": Brief(
        "`shooter` is 1 or 2, `balance2` is Player 2's balance, and `start` is what each player"
        " began with. Player 2 bets $150 when `balance2` is `start` or more, and otherwise $50.",
        [
            Call("shooter=1, balance2=500, start=500"),
            Call("shooter=2, balance2=500, start=500"),
            Call("shooter=2, balance2=450, start=500"),
        ],
    ),
    "shoot": Brief(
        "This makes the first roll, and tells it if it is a natural or craps. Any other total is"
        " the point, which `shoot_for_point` tells and plays out.",
        [
            Call("rng, shooter=1", rolls=[11]),
            Call("rng, shooter=2", rolls=[3]),
            Call("rng, shooter=1", rolls=[5, 5]),
        ],
    ),
    "shoot_for_point": Brief(
        "The first roll, which set the point, has been made. Its line is yours to print. Then tell"
        " each roll, in one line: it decides nothing, or it is the point, or it is a 7.",
        [
            Call("rng, shooter=1, point=4", rolls=[11, 4]),
            Call("rng, shooter=2, point=9", rolls=[7]),
        ],
    ),
    "opponent": Brief("The players are 1 and 2.", [Call("player=2")]),
    "play_wager": Brief(
        "`wager` is its number. Print both lines, and then let the shooter roll. If the shooter"
        " loses, the other player wins.",
        [Call("rng, wager=2, shooter=2, bet=150", rolls=[12])],
    ),
    "money": Brief(
        "Return it as a string, with no commas. A debt is a balance below 0.",
        [Call("balance=0"), Call("balance=-50")],
    ),
    "print_balances": Brief(
        "Write each balance as `money` does, with a debt's minus sign before the `$`.",
        [Call("balance1=-50, balance2=2050")],
    ),
    "is_broke": Brief(
        "That is $0 or less.", [Call("balance=1"), Call("balance=0"), Call("balance=-50")]
    ),
    "game_goes_on": Brief(
        "`wagers` is how many have been played. The game is over after 20, or as soon as either"
        " player has $0 or less.",
        [
            Call("wagers=20, balance1=900, balance2=1100"),
            Call("wagers=19, balance1=900, balance2=1100"),
            Call("wagers=12, balance1=2050, balance2=-50"),
        ],
    ),
    "print_ending": Brief(
        "A player with $0 or less is out of money. The one who has more than `start` has won the"
        " difference. If neither has, both have broken even.",
        [
            Call("wagers=12, balance1=2050, balance2=-50, start=1000"),
            Call("wagers=9, balance1=0, balance2=500, start=250"),
            Call("wagers=20, balance1=1000, balance2=1000, start=1000"),
        ],
    ),
    "play_game": Brief(
        "Both players begin with `start`. Player 1 shoots first. The winner of a wager collects"
        " the whole bet from the other player, and shoots next. Wagers are numbered from 1. After"
        " each, say who collects, and then both balances. Once the game is over, print its ending.",
        [Call("rng, start=150", rolls=[2, 7])],
    ),
    "main": Brief(
        f"{GET_RNG} Each player starts with $1000. `games` is for an extra, which you may leave"
        " out.",
        [Call("seed=7")],
    ),
}

CASINO = {
    "ask_bet": Brief(
        "A bet is a whole number, and 0 is allowed. After any other answer, a blank line"
        " included, ask again with the same prompt. Ask again after the rules too. An answer such"
        f" as `1,000`, `$50` or `50.00` {EITHER_WAY} {ANY_ORDER}",
        [Call("cash=500", answers=["501", "-5", "ten", "", "0"])],
        free=["Please bet a whole number", "A bet cannot", "You only have"],
    ),
    "print_rules": Brief(
        "Any words will do, if they name the totals that win and lose on the first roll.",
        [Call()],
        free=[""],  # Every line.
    ),
    "shoot": Brief(
        "This makes the first roll, which never waits for Enter. A natural wins and craps loses,"
        " in one line. Any other total is the point, or winning number: it gets the last two"
        " lines, and is then played out.",
        [
            Call("rng, pause=True", rolls=[11]),
            Call("rng, pause=True", rolls=[3]),
            Call("rng, pause=True", rolls=[5, 5], answers=[""]),
        ],
    ),
    "shoot_for_point": Brief(
        "The first roll, which set the point, has been made and told. If `pause` is true, each"
        " later roll waits for Enter. Tell each roll, in one line: it decides nothing, or it is"
        " the point, or it is a 7.",
        [
            Call("rng, point=4, pause=True", rolls=[11, 4], answers=["", ""]),
            Call("rng, point=9, pause=False", rolls=[7]),
        ],
    ),
    "roll_again": Brief(
        "Wait for Enter only if `pause` is true.",
        [Call("rng, pause=True", rolls=[8], answers=[""]), Call("rng, pause=False", rolls=[11])],
    ),
    "wait_for_enter": Brief(
        "The exact line is the prompt. Any line ends the wait, a blank one too.",
        [Call(answers=[""])],
    ),
    "play_round": Brief(
        "A winner picks up the bet and as much again, and a loser nothing.",
        [Call("rng, bet=50, pause=False", rolls=[7]), Call("rng, bet=50, pause=False", rolls=[2])],
        extras=["You walked out"],
    ),
    "ask_to_play_on": Brief(
        "Y or y is yes, and N or n is no. After any other answer, a blank line included, ask"
        " again with the same prompt. **Do not go by the first letter:** after a word that only"
        " begins like yes or no, such as `yesterday` or `not sure`, you must ask again. The same"
        " goes for a stray letter of yes or no, such as `s` or `o`. An answer such as `yes`,"
        f" `no`, `yeah` or `nope` {EITHER_WAY} {ANY_ORDER}",
        [Call(answers=["not sure", "", "Y"])],
        free=["Please answer Y or N"],
    ),
    "print_ending": Brief(
        "`winnings` is above 0 for a win, 0 for breaking even, and below 0 for a loss, which is"
        " shown with no minus sign. `best` is the highest that it has been. The verdict comes on"
        " a line of its own, before the good-bye.",
        [
            Call("name='Ann', winnings=50, best=50"),
            Call("name='Bo', winnings=-200, best=0"),
            Call("name='Bo', winnings=0, best=50"),
        ],
    ),
    "verdict": Brief(
        "`best` is the highest that `winnings` has been. The first line is for a `best` of 0,"
        " whatever the winnings. Otherwise the second is for winnings that equal the best, the"
        " third for winnings above 0 but below the best, and the fourth for winnings of 0 or less.",
        [
            Call("winnings=0, best=0"),
            Call("winnings=50, best=50"),
            Call("winnings=1, best=50"),
            Call("winnings=-20, best=50"),
        ],
    ),
    "play_game": Brief(
        "The player begins with `start` in cash. In each round, ask for the bet, take it from the"
        " cash, add what the player picks up, and tell the cash. At $0, say that the player is out"
        " of money, and ask nothing more. Otherwise ask whether to play on. Last comes the ending:"
        " the winnings are the cash less `start`, and the best is the most that they came to after"
        " any round, or 0 if they were never above 0. Ask as `ask_bet` and `ask_to_play_on` do,"
        " so that `yesterday`, `not sure` or `s` brings the question again. Always ask again"
        " with the same prompt, for the bet and for Y/N alike.",
        [Call("rng, name='Ann', start=200, pause=False", [7, 2], answers=["50", "y", "250"])],
    ),
    "main": Brief(
        f"{GET_RNG} Ask for the name, and start the game with $500. Pass `pause` on. A name that is"
        f" blank, or more than letters, may be taken or asked for again. {ANY_ORDER}",
        [Call("seed=0", answers=["Ann", "50", "n"])],
    ),
}

DICE_STATS = {
    "ask_rolls": Brief(
        "Ask with the first line, once. Each number below 1 gets the other three, and then a new"
        " answer is read. After an answer that is no whole number, a blank line included, ask"
        f" again in any words. An answer such as `1,000` or `50.00` {EITHER_WAY} {ANY_ORDER} Every"
        " answer is typed on a line of its own. The tests type numbers up to 10,000,000. You may"
        " refuse a number above 100,000,000, as we do, but you do not have to.",
        [Call(answers=["0", "-1", "25"])],
        free=["Please write a whole number"],
        extras=["The number of rolls should be at most"],
    ),
    "roll_and_count": Brief(
        f"Roll one die `rolls` times. Keep six counters, and not the rolls. {NO_CHART}",
        [Call("rng, rolls=3, chart=False", faces=[6, 1, 1])],
    ),
    "print_table": Brief(
        "Under the exact lines comes a row for each face from 1 to 6, even if its count is 0. The"
        f" number of rolls is the sum of the counts. {NO_CHART}",
        [Call("ones=1, twos=0, threes=3, fours=4, fives=7, sixes=10, chart=False")],
    ),
    "print_row": Brief(
        "It holds the face, its count, and the count's share of `rolls`, out of 100, with 2"
        " decimals and a `%`. Each column is right-aligned and 8 characters wide, and two spaces"
        " part them. `chart` is for an extra, which you may leave out.",
        [Call("face=6, count=2, rolls=3, chart=False")],
    ),
    "main": Brief(
        f"{GET_RNG} Ask as `ask_rolls` does. {NO_CHART}", [Call("seed=7", answers=["60"])]
    ),
}

BRIEFS = {"common": COMMON, "craps_sim": CRAPS_SIM, "casino": CASINO, "dice_stats": DICE_STATS}
