"""Answer Y/N in a whole game, since a student's play_game may ask that question itself."""

import casino
from any_order import AskAgain, Take
from helpers import AGAIN, BET
from scripted import Script

__tracebackhide__ = True


def play_each_answer_in_a_game(kinds):
    """After a win and after a loss, try each answer alone, and then the refused ones in one run."""
    meanings, refused = {}, []
    for kind in kinds:
        if isinstance(kind, Take):
            meanings.update(kind.answers)
        if isinstance(kind, AskAgain):
            refused += kind.answers
    for roll in [7, 2]:
        for answer in [*meanings, *refused]:
            check_the_answer_taken(roll, [answer], meanings)
        check_the_answer_taken(roll, refused, meanings)


def check_the_answer_taken(roll, run, meanings):
    """Type the run after one round. Whichever answer the game takes, it must take as meant."""
    start, bet = 10, 1  # Too little cash for any answer of the run to pass for a bet.
    answers = [bet, *run, "n", bet, "n"]  # Enough to finish, even if the game plays on.
    screen = [..., AGAIN + run[0], ...]
    game = Script(casino.play_game, [roll, roll], (), answers, screen, returns=...)
    game.call((game, "Ann", start), {"pause": False})
    game.check_screen()
    answer, played_on = first_answer_taken(game)
    what_it_did = "played on" if played_on else "quit"
    if answer not in meanings:
        game.fail(f"should ask again after the answer {answer!r}, but {what_it_did}.")
    if played_on != meanings[answer]:
        game.fail(f"{what_it_did} after the answer {answer!r}, which means the opposite.")


def first_answer_taken(game):
    """Return the answer that ended the first Y/N, and whether another bet was asked for."""
    for question, following in zip(game.questions, game.questions[1:]):
        if following.prompt.strip() == BET:
            return question.answer, True
    return game.questions[-1].answer, False
