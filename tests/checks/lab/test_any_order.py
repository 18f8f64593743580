"""A function that asks is tried with answers in any order, and a failure shows the shortest run."""

from itertools import product

import pytest

from any_order import AskAgain, Take, play_every_order
from labs import changed, first_line_told, with_body
from sources import source_of

# Each is a right answer as a student writes it, with its function. A case makes one change to it.
BET = """
    while True:
        answer = input("Please enter your bet: $")
        if answer == "R" or answer == "r": print_rules()
        if answer.isdigit() and int(answer) <= cash: return int(answer)
"""
PLAY_ON = """
    while True:
        answer = input("Would you like to play another round? (Y/N): ").upper()
        if answer == "Y" or answer == "N": return answer == "Y"
"""
ROLLS = """
    answer = input("How many times would you like to roll the dice?\\n")
    while not answer.isdigit() or int(answer) < 1:
        print("This is an invalid number.")
        print("The number of rolls should be equal to or greater than 1.")
        answer = input("Please enter again.\\n")
    return int(answer)
"""
ASK = """
    answer = input(prompt)
    while answer == "": answer = input(prompt)
    return answer
"""
MAIN = """
    print("Welcome to Jim's World-O-Craps")
    name = input("Please enter your name: ")
    while name == "": name = input("Pardon? ")
    print(f"{name}, you will start the game with $500. Good luck.")
    print("Type R instead of a bet to see the rules.")
    play_game(common.choose_rng(seed), name, 500, pause)
"""
NAMES = {BET: "casino.ask_bet", PLAY_ON: "casino.ask_to_play_on", MAIN: "casino.main"}
NAMES |= {ROLLS: "dice_stats.ask_rolls", ASK: "common.ask"}
CRASH_ON_A_BLANK = "crashed on a blank line, with IndexError"
ANOTHER_PROMPT = "should ask 'Please enter your bet: $', not 'Again? '."
ASK_AT_ONCE = 'print_rules(); answer = input("Please enter your bet: $")'
AGAIN_IF_TOO_HIGH = ": return int(answer if int(answer) <= cash else input('Again? '))"
RULES_EVER_AFTER = """seen = True
        if "seen" in dir() and answer in "R r -1": print_rules()"""


def first_line(folder, body, old="", new=""):
    assert old in body
    module, function = NAMES[body].split(".")
    source = with_body(source_of(module), function, body.replace(old, new))
    return first_line_told(NAMES[body], source, folder)


@pytest.mark.parametrize("body", NAMES, ids=NAMES.get)
def test_an_answer_that_reads_only_what_the_brief_asks_for_is_right(tmp_path, body):
    assert first_line(tmp_path, body) == ""


@pytest.mark.parametrize(
    "body, old, new, told",
    [
        (BET, "print_rules()", ASK_AT_ONCE, "typed 'R' (the rules), then 'R' (the rules), then '"),
        (BET, "print_rules()", f"{ASK_AT_ONCE}; int(answer)", "crashed on the answer 'R'"),
        (BET, "answer.isdigit()", "common.whole_number(answer) in range(10**6)", "answer '9,000'"),
        (BET, "print_rules()", "print_rules(); cash = 500", "should have taken the answer '5000'"),
        (BET, "print_rules()", RULES_EVER_AFTER, "the rules after the answer '-1' only some of"),
        (BET, 'answer == "R" or answer == "r"', 'answer[0] in "rR"', CRASH_ON_A_BLANK),
        (BET, "print_rules()", "print_rules(); return int(input('Again? '))", ANOTHER_PROMPT),
        (PLAY_ON, 'answer == "Y"', 'answer[0] == "Y"', CRASH_ON_A_BLANK),
        (PLAY_ON, 'answer == "Y"', 'answer in "Y"', "after a blank line, but returned True."),
        (PLAY_ON, 'or answer == "N":', 'or answer == "N" or answer == "YES":', "return True"),
        (ROLLS, "not answer.isdigit() or ", "", "crashed on the answer 'ten'"),
        (ROLLS, "not answer.isdigit()", "common.whole_number(answer) is None", "answer '1,000'"),
        (ASK, "while", "if", "should ask again after a blank line"),
        (MAIN, "while", "if", "typed '' (blank), then '' (blank)"),
        (MAIN, 'name == ""', 'name[0] == " "', CRASH_ON_A_BLANK),
    ],
    ids=NAMES.get,
)
def test_a_mistake_that_only_some_answers_show(tmp_path, body, old, new, told):
    assert told in first_line(tmp_path, body, old, new)


def first_line_of_game(folder, asking):
    """Test a play_game that gets its bet from these lines, and not from ask_bet."""
    source = changed("casino", "bet = ask_bet(cash)", "bet = own_bet(cash)")
    source += f"def own_bet(cash):{asking}"
    return first_line_told("casino.play_game", source, folder)


def test_a_game_may_ask_for_the_bet_itself(tmp_path):
    assert first_line_of_game(tmp_path, BET) == ""


@pytest.mark.parametrize(
    "old, new, told",
    [
        ("print_rules()", "print_rules(); answer = input('Again? ')", ANOTHER_PROMPT),
        (" and int(answer) <= cash: return int(answer)", AGAIN_IF_TOO_HIGH, ANOTHER_PROMPT),
        ("answer.isdigit()", "answer.lstrip('-').isdigit()", "not 'You now have $501.'"),
    ],
)
def test_a_game_that_asks_for_the_bet_itself_must_ask_as_ask_bet_does(tmp_path, old, new, told):
    assert old in BET
    assert told in first_line_of_game(tmp_path, BET.replace(old, new))


@pytest.mark.parametrize("patience", [1, 2, 3, 5])
def test_the_run_that_is_shown_is_the_shortest(tmp_path, patience):
    line = first_line(tmp_path, PLAY_ON, "while True", f"for _ in range({patience})")
    assert "should ask again" in line and line.count(", then ") == patience - 1


def test_every_order_of_three_kinds_is_played():
    runs = set()

    def ask():
        typed = input()
        while not typed.endswith("!"):
            typed += input()
        runs.add(typed.lower())
        return 1

    kinds = [Take("good", {"!": 1}), *(AskAgain(kind, [kind, kind.upper()]) for kind in "abc")]
    play_every_order(ask, kinds=kinds)
    for length in range(4):
        assert {"".join(order) + "!" for order in product("abc", repeat=length)} <= runs
