"""Whatever a player types, only a bet that was taken moves the cash."""

import re
from random import Random

import casino
from answers import NOT_WHOLE
from helpers import AGAIN, BET


class Gambler:
    """Answers the casino at random, and keeps its own books from the dice that it is shown."""

    def __init__(self, seed, capsys):
        self.rng = Random(seed)
        self.capsys = capsys
        self.cash = 500
        self.bet = None  # The good bet that is waiting for its dice, if any.
        self.answers = 0

    def check_books(self):
        """Check all that was printed since the last answer, and return it."""
        printed = self.capsys.readouterr().out
        if self.bet is None:
            assert "You rolled" not in printed
            return printed
        assert "You rolled" in printed
        if "and win!!" in printed:
            self.cash += self.bet
        else:
            self.cash -= self.bet
        self.bet = None
        assert self.cash >= 0
        assert re.findall(r"You now have \$(\d+)\.", printed) == [str(self.cash)]
        return printed

    def bad_answer(self):
        too_much = str(self.cash + 1)
        return self.rng.choice([*NOT_WHOLE, "", "r", "-1", "\x1b", "9" * 201, too_much])

    def good_bet(self):
        if self.rng.random() < 0.2:
            self.bet = self.rng.choice([0, self.cash])
        else:
            self.bet = self.rng.randrange(self.cash)
        spelling = self.rng.choice(["{}", " ${:,} ", "{}.00$", "+0{}"])
        return spelling.format(self.bet)

    def answer(self, prompt):
        printed = self.check_books()
        self.answers += 1
        if self.rng.random() < 0.6:
            return self.bad_answer()
        if printed.endswith(BET):
            return self.good_bet()
        assert printed.endswith(AGAIN)
        if self.rng.random() < 0.05:
            return "n"
        return self.rng.choice(["y", "YES"])


def result_for(winnings):
    if winnings > 0:
        return f"Ann, you won ${winnings}.\n"
    if winnings < 0:
        return f"Ann, you lost ${-winnings}.\n"
    return "Ann, you broke even.\n"


def test_only_an_accepted_bet_moves_the_cash(monkeypatch, capsys):
    answers = 0
    for seed in range(300):
        gambler = Gambler(seed + 1000, capsys)
        monkeypatch.setattr("builtins.input", gambler.answer)
        casino.play_game(Random(seed), "Ann", 500, pause=False)
        closing = gambler.check_books()
        assert result_for(gambler.cash - 500) in closing
        answers += gambler.answers
    assert answers > 5000
