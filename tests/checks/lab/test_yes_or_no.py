"""Y/N is marked alike in ask_to_play_on, and in a play_game that asks the question itself."""

import pytest

from handout.write import section
from helpers import AGAIN, BET
from labs import changed, first_line_told, with_body
from sources import source_of

QUESTION = """
def {name}():
    tries = 0
    while True:
        typed = common.ask("Would you like to play another round? (Y/N): ")
        answer = typed.lower()
        tries += 1
        if {yes}: return True
        if {no}: return False
"""
Y = 'answer == "y"'
N = 'answer == "n"'

in_both_functions = pytest.mark.parametrize("name", ["casino.ask_to_play_on", "casino.play_game"])


def first_line(folder, name, yes, no):
    """Test a student's question, which has these two conditions, as a part of the function."""
    if name == "casino.ask_to_play_on":
        source = changed("casino", "def ask_to_play_on", "def unused")
        source += QUESTION.format(name="ask_to_play_on", yes=yes, no=no)
    else:
        source = changed("casino", "and ask_to_play_on()", "and own_question()")
        source += QUESTION.format(name="own_question", yes=yes, no=no)
    return first_line_told(name, source, folder)


@in_both_functions
@pytest.mark.parametrize(
    "yes, no",
    [
        (Y, N),
        ('typed in "Yy"', 'typed in "Nn"'),  # common.ask returns no blank answer.
        (f'{Y} or answer == "yes"', f'{N} or answer == "no"'),
        (f'{Y} or answer == "yeah"', f'{N} or answer == "nope"'),
        (f'{Y} or typed == "yes"', f'{N} or typed == "NO"'),
        ('"yes".startswith(answer)', '"no".startswith(answer)'),
    ],
)
def test_a_right_answer_keeps_its_mark(tmp_path, name, yes, no):
    assert first_line(tmp_path, name, yes, no) == ""


@in_both_functions
@pytest.mark.parametrize(
    "yes, no, typed",
    [
        ('answer.startswith("y")', N, "yesterday"),
        (f'{Y} or answer.startswith("yes")', N, "yesterday"),
        (Y, 'answer.startswith("n")', "not sure"),
        (Y, f'{N} or answer.startswith("no")', "not sure"),
        ('answer in "yes"', N, "s"),
        ('answer in "yeah"', N, "e"),
        (Y, 'answer in "no"', "o"),
        ('"y" in answer', N, "maybe"),
    ],
)
def test_what_is_neither_yes_nor_no_must_be_asked_for_again(tmp_path, name, yes, no, typed):
    assert f"should ask again after the answer '{typed}'" in first_line(tmp_path, name, yes, no)


@in_both_functions
def test_a_later_answer_is_checked_like_the_first(tmp_path, name):
    line = first_line(tmp_path, name, f"{Y} or (tries > 2 and not {N})", N)
    assert "should ask again after the answer" in line


@in_both_functions
@pytest.mark.parametrize("word", ["yes", "YES", "yeah"])
def test_a_word_for_yes_may_not_quit(tmp_path, name, word):
    assert repr(word) in first_line(tmp_path, name, Y, f"{N} or typed == {word!r}")


@in_both_functions
@pytest.mark.parametrize("word", ["no", "NO", "nope"])
def test_a_word_for_no_may_not_play_on(tmp_path, name, word):
    assert repr(word) in first_line(tmp_path, name, f"{Y} or typed == {word!r}", N)


@in_both_functions
def test_a_capital_must_be_taken(tmp_path, name):
    assert first_line(tmp_path, name, 'typed == "y"', N).startswith(f"{name} should")
    assert first_line(tmp_path, name, Y, 'typed == "n"').startswith(f"{name} should")


@in_both_functions
def test_the_handout_warns_of_these_answers(name):
    words = " ".join(section(name).split())
    for typed in ["yesterday", "not sure", "s"]:
        assert f"`{typed}`" in words
    assert "the same prompt" in words


# A right play_game that reads its first answer in one place, and any later one in another.
GAME = f"""
    prompt = {AGAIN!r}
    cash = peak = start
    answer = "y"
    while answer == "y":
        bet = ask_bet(cash)
        picked_up = play_round(rng, bet, pause)
        lost = picked_up < bet
        cash += picked_up - bet
        peak = max(peak, cash)
        print(f"You now have ${{cash}}.")
        if cash == 0:
            print("You are out of money.")
            break
        answer = input(prompt).lower()  # The first.
        while answer != "y" and answer != "n":
            answer = input(prompt).lower()  # A later one.
    print_ending(name, cash - start, peak - start)
"""
FIRST = "answer = input(prompt).lower()  # The first."
LATER = "answer = input(prompt).lower()  # A later one."


def first_line_of_game(folder, old, new):
    assert old in GAME
    source = with_body(source_of("casino"), "play_game", GAME.replace(old, new))
    return first_line_told("casino.play_game", source, folder)


@pytest.mark.parametrize(
    "later",
    [
        LATER,
        f'print("Please type Y or N."); {LATER}',
        'answer = input("Pardon? " + prompt).lower()',
        'answer = input(prompt if answer.strip() else "Well? ").lower()',
    ],
)
def test_a_game_may_ask_again_in_any_way_that_ask_to_play_on_may(tmp_path, later):
    assert first_line_of_game(tmp_path, LATER, later) == ""


@pytest.mark.parametrize(
    "later, told",
    [
        ('answer = input("Y or N: ").lower()', f"should ask {AGAIN!r}, not 'Y or N: '."),
        ("print(prompt); answer = input().lower()", f"should ask {AGAIN!r}, not ''."),
        ("answer = input(prompt)", f"should ask {BET!r}, not {AGAIN!r}."),
        ('answer = input(prompt).replace("Y", "y")', f"but asked {AGAIN!r}."),
        (f'{LATER}\n            if answer == "n": return', "but left that line out."),
        (f'{LATER}\n            if answer == "n" and lost: return', "but left that line out."),
    ],
)
def test_a_game_must_treat_a_second_answer_like_a_first(tmp_path, later, told):
    assert told in first_line_of_game(tmp_path, LATER, later)


@pytest.mark.parametrize("when", ["lost", "not lost"])
@pytest.mark.parametrize("letter, typed", [("y", "yesterday"), ("n", "not sure")])
def test_a_game_may_not_go_by_the_first_letter_after_any_round(tmp_path, when, letter, typed):
    guess = f"{FIRST}\n        if {when} and answer.startswith({letter!r}): answer = {letter!r}"
    line = first_line_of_game(tmp_path, FIRST, guess)
    assert f"should ask again after the answer {typed!r}" in line


def test_a_crash_on_a_bad_bet_is_not_blamed_on_an_answer_to_y_or_n(tmp_path):
    line = first_line_of_game(tmp_path, "ask_bet(cash)", f"int(input({BET!r}))")
    assert line.startswith("casino.play_game crashed on the answer 'r'")
