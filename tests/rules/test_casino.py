"""The rules of casino.py, from one bet to a whole game."""

from collections import namedtuple

import pytest

import casino
from any_order import AskAgain, Take, TakeOrAskAgain, play_every_order
from free_wording import check_each_r_shows_the_rules, check_the_rules_are_shown
from helpers import AGAIN, BET, WAIT, other_totals
from playing_on import play_each_answer_in_a_game
from scripted import play

each_point = pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
with_and_without_pause = pytest.mark.parametrize("pause", [True, False])

WON = "You rolled {} and win!!"
LOST = "You rolled {} and lost."
ROLL_ON = "You rolled {} and will need to roll again."
AT_BEST = "Congratulations! You quit at your best, ${} ahead."
BELOW_BEST = "Well played, though at your best you were ${} ahead."
GAVE_IT_BACK = "At your best you were ${} ahead. You should have quit then!"
NEVER_AHEAD = "You were never ahead. The house thanks you!"


# The rules of the game, and the bet.


@pytest.mark.function("casino.print_rules")
def test_the_rules_name_what_wins_and_what_loses():
    game = play(casino.print_rules, screen=[...])
    check_the_rules_are_shown(game)


@pytest.mark.function("casino.ask_bet")
@pytest.mark.parametrize("cash, bet", [(500, 0), (500, 1), (500, 499), (500, 500), (9000, 9000)])
def test_a_bet_is_from_0_up_to_the_cash(cash, bet):
    play(casino.ask_bet, cash, answers=[bet], screen=["", f"{BET}{bet}"], returns=bet)


@pytest.mark.function("casino.ask_bet")
def test_the_rules_or_a_bad_bet_bring_the_question_again_in_any_order():
    cash = 5000
    kinds = [
        Take("a bet", {"50": 50, "0": 0, "5000": 5000}),
        AskAgain("the rules", ["R", "r"], shows_the_rules=True),
        AskAgain("below 0", ["-1", "-50"]),
        AskAgain("above the cash", ["5001", "10000", "9,000"]),
        AskAgain("no number", ["ten", "rules", "inf", "nan", "$", "-"]),
        AskAgain("digits, but no whole number", ["12.5", "5o", "5-", "1.2.3"]),
        AskAgain("blank", ["", "  "]),
        TakeOrAskAgain(
            "written another way",
            {"1,000": 1000, "1 000": 1000, "$50": 50, "50.00": 50, " +50": 50, "050": 50},
        ),
    ]
    play_every_order(casino.ask_bet, cash, prompt=BET, kinds=kinds)


# One round.


@pytest.mark.function("casino.wait_for_enter")
def test_any_line_ends_the_wait():
    play(casino.wait_for_enter, answers=[""], screen=[WAIT])
    for line in ["500", "n", "R", "  "]:
        play(casino.wait_for_enter, answers=[line], screen=[...])


@pytest.mark.function("casino.roll_again")
def test_each_roll_after_the_first_waits_for_enter():
    play(casino.roll_again, pause=True, rolls=[8], answers=[""], screen=[WAIT], returns=8)
    play(casino.roll_again, pause=False, rolls=[11], returns=11)


def rolling_on(rolls, ending, pause):
    """Return the answers and the screen for the rolls after the first."""
    lines = [ROLL_ON.format(roll) for roll in rolls[:-1]]
    lines.append(ending.format(rolls[-1]))
    answers, screen = [], []
    for line in lines:
        if pause:
            answers.append("")
            screen.append(WAIT)
        screen += ["", line]
    return answers, screen


def check_point(point, pause, rolls, ending, won):
    answers, screen = rolling_on(rolls, ending, pause)
    play(
        casino.shoot_for_point,
        point=point,
        pause=pause,
        rolls=rolls,
        answers=answers,
        screen=screen,
        returns=won,
    )


@pytest.mark.function("casino.shoot_for_point")
@each_point
@with_and_without_pause
def test_only_the_point_wins(point, pause):
    check_point(point, pause, rolls=[point], ending=WON, won=True)
    check_point(point, pause, rolls=[2, 2, point], ending=WON, won=True)
    check_point(point, pause, rolls=other_totals(point) + [point], ending=WON, won=True)


@pytest.mark.function("casino.shoot_for_point")
@each_point
@with_and_without_pause
def test_only_a_seven_loses(point, pause):
    check_point(point, pause, rolls=[7], ending=LOST, won=False)
    check_point(point, pause, rolls=[2, 2, 7], ending=LOST, won=False)
    check_point(point, pause, rolls=other_totals(point) + [7], ending=LOST, won=False)


@pytest.mark.function("casino.shoot_for_point")
@with_and_without_pause
def test_a_point_may_take_any_number_of_rolls(pause):
    check_point(point=4, pause=pause, rolls=[9] * 45 + [4], ending=WON, won=True)
    check_point(point=9, pause=pause, rolls=[4] * 45 + [7], ending=LOST, won=False)


@pytest.mark.function("casino.shoot")
@with_and_without_pause
def test_a_natural_wins_at_once_and_craps_loses_at_once(pause):
    for roll in [7, 11]:
        play(casino.shoot, pause, rolls=[roll], screen=["", WON.format(roll)], returns=True)
    for roll in [2, 3, 12]:
        play(casino.shoot, pause, rolls=[roll], screen=["", LOST.format(roll)], returns=False)


@pytest.mark.function("casino.shoot")
@each_point
@with_and_without_pause
def test_any_other_first_roll_is_the_winning_number(point, pause):
    opening = ["", f"You rolled {point}.", f"{point} is your winning number."]
    answers, winning = rolling_on([11, point], WON, pause)
    rolls = [point, 11, point]
    play(casino.shoot, pause, rolls=rolls, answers=answers, screen=opening + winning, returns=True)
    answers, losing = rolling_on([11, 7], LOST, pause)
    rolls = [point, 11, 7]
    play(casino.shoot, pause, rolls=rolls, answers=answers, screen=opening + losing, returns=False)


@pytest.mark.function("casino.play_round")
@pytest.mark.parametrize("bet, picked_up", [(50, 100), (1, 2), (0, 0)])
def test_a_win_returns_the_bet_and_as_much_again_and_a_loss_nothing(bet, picked_up):
    win = ["", WON.format(7)]
    loss = ["", LOST.format(2)]
    play(casino.play_round, bet, pause=False, rolls=[7], screen=win, returns=picked_up)
    play(casino.play_round, bet, pause=False, rolls=[2], screen=loss, returns=0)


@pytest.mark.function("casino.play_round")
def test_a_round_waits_for_enter_only_if_told_to():
    screen = [..., "4 is your winning number.", WAIT, "", WON.format(4)]
    play(casino.play_round, 5, pause=True, rolls=[4, 4], answers=[""], screen=screen, returns=10)
    screen = [..., "4 is your winning number.", "", WON.format(4)]
    play(casino.play_round, 5, pause=False, rolls=[4, 4], screen=screen, returns=10)


# Playing on, and leaving.


@pytest.mark.function("casino.ask_to_play_on")
@pytest.mark.parametrize("answer, yes", [("Y", True), ("y", True), ("N", False), ("n", False)])
def test_y_plays_on_and_n_quits(answer, yes):
    play(casino.ask_to_play_on, answers=[answer], screen=[AGAIN + answer], returns=yes)


ANSWERS_TO_Y_OR_N = [
    Take("Y or N", {"Y": True, "y": True, "N": False, "n": False}),
    AskAgain("other letters", ["maybe", "r", "z"]),
    AskAgain("a number", ["50"]),
    AskAgain("blank", ["", "  "]),
    AskAgain("only begins like yes or no", ["yesterday", "not sure"]),
    AskAgain("only a part of yes or no", ["s", "o", "e"]),
    TakeOrAskAgain("a word for yes", {"yes": True, "YES": True, "yeah": True}),
    TakeOrAskAgain("a word for no", {"no": False, "NO": False, "nope": False}),
    TakeOrAskAgain("with spaces", {" y ": True}),
]


@pytest.mark.function("casino.ask_to_play_on")
def test_anything_but_y_or_n_brings_the_question_again_in_any_order():
    play_every_order(casino.ask_to_play_on, prompt=AGAIN, kinds=ANSWERS_TO_Y_OR_N)


Ending = namedtuple("Ending", ["winnings", "best", "result", "verdict"])
ENDINGS = [
    Ending(winnings=1, best=1, result="won $1", verdict=AT_BEST.format(1)),
    # Compare numbers with ==, not "is", which asks whether they are one object. Python would make
    # one object of 1500 written twice. int("1500") makes a second, as the sums of a real game do.
    Ending(winnings=int("1500"), best=1500, result="won $1500", verdict=AT_BEST.format(1500)),
    Ending(winnings=1, best=2, result="won $1", verdict=BELOW_BEST.format(2)),
    Ending(winnings=50, best=1500, result="won $50", verdict=BELOW_BEST.format(1500)),
    Ending(winnings=0, best=1, result="broke even", verdict=GAVE_IT_BACK.format(1)),
    Ending(winnings=-1, best=1, result="lost $1", verdict=GAVE_IT_BACK.format(1)),
    Ending(winnings=-200, best=1500, result="lost $200", verdict=GAVE_IT_BACK.format(1500)),
    Ending(winnings=0, best=0, result="broke even", verdict=NEVER_AHEAD),
    Ending(winnings=-1, best=0, result="lost $1", verdict=NEVER_AHEAD),
]


@pytest.mark.function("casino.verdict")
def test_the_verdict_follows_the_winnings_and_the_best():
    for ending in ENDINGS:
        play(casino.verdict, ending.winnings, ending.best, returns=ending.verdict)


@pytest.mark.function("casino.print_ending")
@pytest.mark.parametrize("name", ["Ann", "Wilbur"])
def test_the_closing_lines(name):
    for ending in ENDINGS:
        screen = ["", f"{name}, you {ending.result}.", ending.verdict, "Good-bye."]
        play(casino.print_ending, name, ending.winnings, ending.best, screen=screen)


# A whole game.

# A round is won by a 7 or lost by a 2. Then come the cash in hand, and the answer to Y/N.
Round = namedtuple("Round", ["bet", "roll", "cash", "answer"])


def check_game(name, start, rounds, result, verdict, bad_answer=None):
    """Play the rounds, and check every line. A bad answer is typed before each answer to Y/N."""
    rolls, answers, screen = [], [], []
    for bet, roll, cash, answer in rounds:
        outcome = WON if roll == 7 else LOST
        rolls.append(roll)
        answers.append(bet)
        screen += ["", f"{BET}{bet}", "", outcome.format(roll), f"You now have ${cash}."]
        if cash == 0:
            screen.append("You are out of money.")
        else:
            if bad_answer is not None:
                answers.append(bad_answer)
                screen += [AGAIN + bad_answer, ...]
            answers.append(answer)
            screen.append(AGAIN + answer)
    screen += ["", result, verdict, "Good-bye."]
    play(casino.play_game, name, start, pause=False, rolls=rolls, answers=answers, screen=screen)


@pytest.mark.function("casino.play_game")
def test_a_win_adds_the_bet_and_a_loss_takes_it_away():
    win = Round(bet=50, roll=7, cash=550, answer="n")
    check_game("Ann", 500, [win], "Ann, you won $50.", AT_BEST.format(50))
    big_win = Round(bet=1500, roll=7, cash=3500, answer="n")
    check_game("Bo", 2000, [big_win], "Bo, you won $1500.", AT_BEST.format(1500))
    loss = Round(bet=1, roll=2, cash=199, answer="n")
    check_game("Bo", 200, [loss], "Bo, you lost $1.", NEVER_AHEAD)
    practice = [
        Round(bet=0, roll=7, cash=500, answer="Y"),
        Round(bet=0, roll=2, cash=500, answer="N"),
    ]
    check_game("Ann", 500, practice, "Ann, you broke even.", NEVER_AHEAD)


@pytest.mark.function("casino.play_game")
def test_a_broke_player_is_asked_nothing_more():
    rounds = [
        Round(bet=499, roll=2, cash=1, answer="y"),
        Round(bet=1, roll=2, cash=0, answer=None),
    ]
    check_game("Ann", 500, rounds, "Ann, you lost $500.", NEVER_AHEAD)
    all_in = Round(bet=200, roll=2, cash=0, answer=None)
    check_game("Bo", 200, [all_in], "Bo, you lost $200.", NEVER_AHEAD)


@pytest.mark.function("casino.play_game")
def test_the_best_is_the_most_cash_held_between_rounds():
    up_and_down = [
        Round(bet=200, roll=7, cash=400, answer="y"),
        Round(bet=400, roll=7, cash=800, answer="y"),
        Round(bet=700, roll=2, cash=100, answer="y"),
        Round(bet=100, roll=7, cash=200, answer="y"),
    ]
    ahead = [*up_and_down, Round(bet=1, roll=7, cash=201, answer="n")]
    check_game("Bo", 200, ahead, "Bo, you won $1.", BELOW_BEST.format(600))
    broke = [*up_and_down, Round(bet=200, roll=2, cash=0, answer=None)]
    check_game("Bo", 200, broke, "Bo, you lost $200.", GAVE_IT_BACK.format(600))


@pytest.mark.function("casino.play_game")
def test_only_a_bet_costs_anything_and_its_limit_is_the_cash_in_hand_now():
    rolls = [2, 7]
    answers = ["r", "ten", "", -1, 50, "maybe", "", "y", "r", 451, 450, "n"]
    screen = [
        ...,
        "You now have $450.",
        ...,
        "You now have $900.",
        ...,
        "Ann, you won $400.",
        ...,
    ]
    game = play(
        casino.play_game, "Ann", 500, pause=False, rolls=rolls, answers=answers, screen=screen
    )
    check_each_r_shows_the_rules(game)


@pytest.mark.function("casino.play_game")
@pytest.mark.parametrize("no_bet", ["r", "ten", "-1", "501"])
def test_a_game_asks_for_the_bet_again_with_the_same_prompt(no_bet):
    answers = [no_bet, 50, "n"]
    screen = [..., BET + no_bet, ..., BET + "50", ...]
    play(casino.play_game, "Ann", 500, pause=False, rolls=[7], answers=answers, screen=screen)


@pytest.mark.function("casino.play_game")
def test_only_a_yes_plays_on_and_only_a_no_quits():
    play_each_answer_in_a_game(ANSWERS_TO_Y_OR_N)


@pytest.mark.function("casino.play_game")
@pytest.mark.parametrize("yes, no", [("y", "n"), ("Y", "N")])
def test_a_second_answer_to_y_or_n_has_the_same_prompt_and_meaning(yes, no):
    rounds = [
        Round(bet=50, roll=2, cash=450, answer=yes),
        Round(bet=80, roll=7, cash=530, answer=no),
    ]
    check_game("Ann", 500, rounds, "Ann, you won $30.", AT_BEST.format(30), bad_answer="maybe")
    rounds = [
        Round(bet=50, roll=7, cash=550, answer=yes),
        Round(bet=20, roll=2, cash=530, answer=no),
    ]
    check_game("Ann", 500, rounds, "Ann, you won $30.", BELOW_BEST.format(50), bad_answer="maybe")


@pytest.mark.function("casino.play_game")
def test_a_game_waits_for_enter_if_told_to():
    rolls = [4, 4, 5, 7]
    answers = [1, "", "y", 1, "", "n"]
    screen = [..., WAIT, ..., WAIT, ...]
    play(casino.play_game, "Ann", 500, pause=True, rolls=rolls, answers=answers, screen=screen)
