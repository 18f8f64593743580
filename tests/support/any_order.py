"""Give a function that asks a question each kind of answer, in every order of up to three."""

from dataclasses import dataclass
from itertools import cycle, product, takewhile

import explain
from free_wording import check_each_r_shows_the_rules, replies, tells_the_rules
from scripted import Script

__tracebackhide__ = True


@dataclass
class AskAgain:
    """A kind of answer that must get the reply, and then the question again."""

    name: str
    answers: list
    reply: tuple = (...,)  # Its lines, where ... stands for anything.
    shows_the_rules: bool = False


@dataclass
class Take:
    """A kind of answer that must be taken."""

    name: str
    answers: dict  # Each with what the function then returns.


class TakeOrAskAgain(Take):
    """A kind of answer that the handout leaves open. The function may choose, but only once."""


def play_every_order(function, *arguments, kinds, prompt="", then=None):
    """Play short runs of answers before long ones, so that a failure shows the shortest.

    The first kind holds the good answers. The prompt stands before each answer, though after a
    blank line any words will do. A function that goes on to other questions gets their answers
    from then, a dict by prompt.
    """
    asker = Asker(function, arguments, kinds, prompt, then or {})
    for answer in asker.kind_of:
        asker.play_first(answer)
    for run in asker.runs():
        asker.play(run)


class Asker:
    """A function that asks, and what each answer does to it when that answer comes first."""

    def __init__(self, function, arguments, kinds, prompt, then):
        self.function = function
        self.arguments = arguments
        self.kinds = kinds
        self.prompt = prompt
        self.then = then
        self.kind_of = {answer: kind for kind in kinds for answer in kind.answers}
        self.good = cycle(kinds[0].answers)
        self.taken = set()
        self.shows_the_rules = {}
        self.called = {}

    def play_first(self, answer):
        kind = self.kind_of[answer]
        if type(kind) is Take or (type(kind) is TakeOrAskAgain and self.chooses_to_take(answer)):
            self.taken.add(answer)
        self.play(self.ended([answer]))

    def chooses_to_take(self, answer):
        game = Run(self, [answer, next(self.good)], screen=[...], returns=...)
        game.call(self.arguments, {})
        return self.times_asked(game) < 2

    def times_asked(self, game):
        prompts = [question.prompt.strip() for question in game.questions]
        return len(list(takewhile(lambda prompt: prompt not in self.then, prompts)))

    def ended(self, order):
        """Return the answers up to one that is taken, or else with a good one after them."""
        for place, answer in enumerate(order):
            if answer in self.taken:
                return tuple(order[: place + 1])
        return (*order, next(self.good))

    def runs(self):
        """Return every two answers, every three kinds, and all that is refused in one long run."""
        orders = list(product(self.kind_of, repeat=2))
        turns = [cycle(kind.answers) for kind in self.kinds]  # A kind's answers take turns.
        for three in product(turns, repeat=3):
            orders.append([next(turn) for turn in three])
        orders.append([answer for answer in self.kind_of if answer not in self.taken])
        return sorted(dict.fromkeys(self.ended(order) for order in orders), key=len)

    def screen_for(self, run):
        screen, prompt = [...], self.prompt
        for answer in run[:-1]:
            screen += [prompt + answer, *getattr(self.kind_of[answer], "reply", [...])]
            prompt = self.prompt if answer.strip() else ""
        screen.append(prompt + run[-1])
        return [*screen, ...] if self.then else screen

    def play(self, run):
        game = Run(self, run, self.screen_for(run), self.kind_of[run[-1]].answers[run[-1]])
        game.call(self.arguments, {})
        game.check()
        asked = self.times_asked(game)
        if asked < len(run):  # Its next question has had the rest.
            game.fail(f"asks again after the answer {run[asked - 1]!r} only some of the time.")
        requests = [each for each in run if getattr(self.kind_of[each], "shows_the_rules", False)]
        check_each_r_shows_the_rules(game, requests)
        for answer, reply in replies(game)[: len(run) - 1]:
            shown = tells_the_rules(reply)
            if shown != self.shows_the_rules.setdefault(answer, shown):
                game.fail(f"shows the rules after the answer {answer!r} only some of the time.")


class Run(Script):
    """A call whose failure says in its first line what was typed, as a mark sheet has no more."""

    def __init__(self, asker, run, screen, returns):
        super().__init__(asker.function, (), (), [*run, *asker.then.values()], screen, returns)
        self.typed = [f"{answer!r} ({asker.kind_of[answer].name})" for answer in run]
        self.called = asker.called  # The short runs find out for the long ones.
        self.notes_calls = len(run) <= 2

    def report(self, symptom):
        first, _, rest = explain.report(self, symptom).partition("\n")
        typed = self.typed[: len(self.questions)]
        if typed:
            first += f" The player typed {', then '.join(typed)}."
        return f"{first}\n{rest}"
