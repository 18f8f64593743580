"""The rules of casino.py, from one bet to a whole game."""

import re

import pytest

import casino
from helpers import AGAIN, BET, WAIT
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
ENDINGS = [  # The winnings and the best; then what the player hears.
    (1, 1, "won $1", AT_BEST.format(1)),
    (1500, 1500, "won $1500", AT_BEST.format(1500)),
    (1, 2, "won $1", BELOW_BEST.format(2)),
    (50, 1500, "won $50", BELOW_BEST.format(1500)),
    (0, 1, "broke even", GAVE_IT_BACK.format(1)),
    (-1, 1, "lost $1", GAVE_IT_BACK.format(1)),
    (-200, 1500, "lost $200", GAVE_IT_BACK.format(1500)),
    (0, 0, "broke even", NEVER_AHEAD),
    (-1, 0, "lost $1", NEVER_AHEAD),
]


def check_the_rules(game, times=1):
    words = re.findall(r"\d+|[a-z]+", re.sub(r"\b(two|2) dice", "", game.screen.lower()))
    for total, word in {7: "seven", 11: "eleven", 2: "two", 3: "three", 12: "twelve"}.items():
        if words.count(str(total)) + words.count(word) < times:
            game.fail("should show the rules: in any words, 7 and 11 win, and 2, 3 and 12 lose.")


def test_the_rules_name_what_wins_and_what_loses():
    check_the_rules(play(casino.print_rules, screen=[...]))


@pytest.mark.parametrize("cash, bet", [(500, 0), (500, 1), (500, 499), (500, 500), (9000, 9000)])
def test_a_bet_is_from_0_up_to_the_cash(cash, bet):
    play(casino.ask_bet, cash, answers=[bet], screen=["", f"{BET}{bet}"], returns=bet)


@pytest.mark.parametrize("bad", ["-1", "-50", "451", "9000", "ten", "12.5"])
def test_any_other_bet_is_asked_for_again_with_any_refusal_or_none(bad):
    screen = ["", BET + bad, ..., BET + bad, ..., BET + "50"]
    play(casino.ask_bet, 450, answers=[bad, bad, 50], screen=screen, returns=50)


@pytest.mark.parametrize("answers", [["R"], ["r"], ["r", "-1", "501", "ten", "R"]], ids=str)
def test_the_rules_are_shown_in_place_of_a_bet(answers):
    screen = ["", BET + answers[0], ..., BET + "50"]
    game = play(casino.ask_bet, 500, answers=[*answers, 50], screen=screen, returns=50)
    check_the_rules(game, times=answers.count("r") + answers.count("R"))


def test_any_line_ends_the_wait():
    play(casino.wait_for_enter, answers=[""], screen=[WAIT])
    play(casino.wait_for_enter, answers=["500"], screen=[...])


def test_each_roll_after_the_first_waits_for_enter():
    play(casino.roll_again, pause=True, rolls=[8], answers=[""], screen=[WAIT], returns=8)
    play(casino.roll_again, pause=False, rolls=[11], returns=11)


def rolling_on(rolls, ending, pause):
    """Return the script and the screen of the rolls after the first."""
    lines = [*map(ROLL_ON.format, rolls[:-1]), ending.format(rolls[-1])]
    screen = [shown for line in lines for shown in [WAIT] * pause + ["", line]]
    return {"rolls": rolls, "answers": [""] * screen.count(WAIT), "screen": screen}


@each_point
@with_and_without_pause
def test_only_the_point_wins_and_only_a_seven_loses(point, pause):
    others = [total for total in range(2, 13) if total not in [point, 7]]
    for between in [[], others[:1] * 2, others, others * 5]:
        for last, ending, won in [(point, WON, True), (7, LOST, False)]:
            script = rolling_on([*between, last], ending, pause)
            play(casino.shoot_for_point, point, pause, **script, returns=won)


@with_and_without_pause
@pytest.mark.parametrize("roll, won", [(7, True), (11, True), (2, False), (3, False), (12, False)])
def test_a_natural_wins_at_once_and_craps_loses_at_once(roll, won, pause):
    line = (WON if won else LOST).format(roll)
    play(casino.shoot, pause, rolls=[roll], screen=["", line], returns=won)


@each_point
@with_and_without_pause
def test_any_other_first_roll_is_the_winning_number(point, pause):
    for last, ending, won in [(point, WON, True), (7, LOST, False)]:
        script = rolling_on([11, last], ending, pause)
        script["rolls"][:0] = [point]
        script["screen"][:0] = ["", f"You rolled {point}.", f"{point} is your winning number."]
        play(casino.shoot, pause, **script, returns=won)


@pytest.mark.parametrize("bet, picked_up", [(50, 100), (1, 2), (0, 0)])
def test_a_win_returns_the_bet_and_as_much_again_and_a_loss_nothing(bet, picked_up):
    play(casino.play_round, bet, False, rolls=[7], screen=["", WON.format(7)], returns=picked_up)
    play(casino.play_round, bet, False, rolls=[2], screen=["", LOST.format(2)], returns=0)


@with_and_without_pause
def test_a_round_waits_for_enter_only_if_told_to(pause):
    screen = [..., "4 is your winning number.", *[WAIT] * pause, "", WON.format(4)]
    play(casino.play_round, 5, pause, rolls=[4, 4], answers=[""] * pause, screen=screen, returns=10)


@pytest.mark.parametrize("answer, yes", [("Y", True), ("y", True), ("N", False), ("n", False)])
def test_y_plays_on_n_quits_and_anything_else_is_asked_again(answer, yes):
    play(casino.ask_to_play_on, answers=[answer], screen=[AGAIN + answer], returns=yes)
    screen = [AGAIN + "maybe", ..., AGAIN + answer]
    play(casino.ask_to_play_on, answers=["maybe", 50, "r", "z", answer], screen=screen, returns=yes)


def test_the_verdict_follows_the_winnings_and_the_best():
    for winnings, best, _, verdict in ENDINGS:
        play(casino.verdict, winnings, best, returns=verdict)


@pytest.mark.parametrize("name", ["Ann", "Wilbur"])
def test_the_closing_lines(name):
    for winnings, best, result, verdict in ENDINGS:
        screen = ["", f"{name}, you {result}.", verdict, "Good-bye."]
        play(casino.print_ending, name, winnings, best, screen=screen)


def play_game(name, start, rounds, *closing):
    """Play rounds of (bet, roll, the cash after it, the next answer), each won by a 7 or lost."""
    rolls, answers, screen = [], [], []
    for bet, roll, cash, answer in rounds:
        rolls.append(roll)
        answers += [bet, answer] if answer else [bet]
        screen += ["", f"{BET}{bet}", "", {7: WON, 2: LOST}[roll].format(roll)]
        screen += [f"You now have ${cash}.", AGAIN + answer if answer else "You are out of money."]
    screen += ["", *closing, "Good-bye."]
    play(casino.play_game, name, start, False, rolls=rolls, answers=answers, screen=screen)


def test_a_win_adds_the_bet_and_a_loss_takes_it_away():
    play_game("Ann", 500, [(50, 7, 550, "n")], "Ann, you won $50.", AT_BEST.format(50))
    play_game("Bo", 200, [(1, 2, 199, "n")], "Bo, you lost $1.", NEVER_AHEAD)
    play_game("Ann", 500, [(0, 7, 500, "y"), (0, 2, 500, "n")], "Ann, you broke even.", NEVER_AHEAD)


def test_a_broke_player_is_asked_nothing_more():
    play_game("Ann", 500, [(499, 2, 1, "y"), (1, 2, 0, "")], "Ann, you lost $500.", NEVER_AHEAD)
    play_game("Bo", 200, [(200, 2, 0, "")], "Bo, you lost $200.", NEVER_AHEAD)


def test_the_best_is_the_most_cash_held_between_rounds():
    rounds = [(200, 7, 400, "y"), (400, 7, 800, "y"), (700, 2, 100, "y"), (100, 7, 200, "y")]
    play_game("Bo", 200, [*rounds, (1, 7, 201, "n")], "Bo, you won $1.", BELOW_BEST.format(600))
    play_game("Bo", 200, [*rounds, (200, 2, 0, "")], "Bo, you lost $200.", GAVE_IT_BACK.format(600))


def test_the_rules_cost_nothing_and_the_limit_on_a_bet_is_the_cash_in_hand_now():
    screen = [..., "You now have $450.", ..., "You now have $900.", ..., "Ann, you won $400.", ...]
    answers = ["r", 50, "y", "r", 451, 450, "n"]
    game = play(casino.play_game, "Ann", 500, False, rolls=[2, 7], answers=answers, screen=screen)
    check_the_rules(game, times=2)


def test_a_game_waits_for_enter_if_told_to():
    screen = [..., WAIT, ..., WAIT, ...]
    answers = [1, "", "y", 1, "", "n"]
    play(casino.play_game, "Ann", 500, True, rolls=[4, 4, 5, 7], answers=answers, screen=screen)
