"""Call a function with dice and answers that a test chose, and explain what went wrong."""

import inspect
import io
import pdb
import random
import re
import sys
from bdb import BdbQuit
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from sources import functions_in

__tracebackhide__ = True  # A failure points at the test and the program, and not at this file.

Failed = pytest.fail.Exception
USE_RNG = "Roll with rng, as in common.roll_two(rng). Only roll_die draws, with rng.random()."


def play(function, *arguments, rolls=(), draws=(), answers=(), screen=(), returns=..., **keywords):
    """Call the function, which must use up the script, show the screen and return the value.

    The rolls are totals of two dice, and the draws are values of random(). They become the
    function's rng, which the test leaves out of the arguments. The answers are what the player
    types. The screen is a list of lines, typing included, in which ... stands for anything.
    """
    game = Script(function, rolls, draws, answers, screen, returns)
    if "rng" in inspect.signature(function).parameters:
        arguments = (game, *arguments)
    returned = game.call(arguments, keywords)
    if game.draws:
        game.fail("rolled too seldom: by the rules, it should use every scripted roll.")
    if game.answers:
        game.fail(f"asked too seldom: it never read the answer {game.answers[0]!r}.")
    game.check_screen()
    if returns is not ... and not game.same(returned, returns):
        game.fail(f"should return {returns!r}, not {returned!r}.")
    return game


def draws_for(*faces):
    """Return a value of random() for each face."""
    return [(face - 0.5) / 6 for face in faces]


def pair_for(total):
    """Return two faces that add up to the total."""
    return total // 2, total - total // 2


def open_debugger():
    """Let breakpoint() talk to the real terminal, while the program talks to its script."""
    pdb.Pdb(stdin=sys.__stdin__, stdout=sys.__stdout__).set_trace(sys._getframe(1))


class Script(io.TextIOBase):
    """Stands in for the dice, the keyboard and the screen during one call."""

    forgiving = False  # Of blank lines, and of spaces at the end of a line. tests/rules is.

    def __init__(self, function, rolls, draws, answers, expected, returns):
        self.function, self.expected, self.returns = function, expected, returns
        self.draws = [*draws, *(draw for total in rolls for draw in draws_for(*pair_for(total)))]
        self.answers = [str(answer) for answer in answers]
        self.given = {"Rolls": list(rolls), "Draws": list(draws), "Answers": self.answers[:]}
        self.screen = self.failure = ""
        self.random_state = random.getstate()

    def call(self, arguments, keywords):
        self.arguments = inspect.signature(self.function).bind(*arguments, **keywords).arguments
        with patch("sys.stdin", self), redirect_stdout(self), patch("pdb.set_trace", open_debugger):
            try:
                returned = self.function(*arguments, **keywords)
            except BdbQuit:
                pytest.exit("You quit the debugger.")
            except SystemExit as end:  # A plain exit() after the last line is a way to finish.
                returned = self.fail(f"exited with {end.code!r}.") if end.code else None
            except (Exception, Failed) as error:
                failure = Failed(self.failure or self.report(f"crashed with {error!r}."))
                raise failure.with_traceback(shortened(error.__traceback__)) from None
        if self.failure:  # A bare except has swallowed it.
            pytest.fail(self.failure)
        return returned

    def random(self):
        if not self.draws:
            self.fail("rolled too often, or its loop never ends: the scripted rolls are enough.")
        return self.draws.pop(0)

    def randint(self, *arguments):
        self.fail(f"used rng in a way that would change the dice of a seed.\n{USE_RNG}")

    randrange = choice = choices = sample = uniform = seed = randint

    def readline(self):
        if self.forgiving:  # The spaces at the end of a prompt do not count either.
            self.screen = self.screen.rstrip(" ")
            self.screen += " " if self.screen.endswith(":") else ""
        if not self.answers:
            self.fail("asked too often, or its loop never ends: the scripted answers are enough.")
        self.write(self.answers[0] + "\n")
        return self.answers.pop(0) + "\n"

    def write(self, text):
        if len(self.screen) > 50_000:
            self.fail("printed on and on. It has a loop that never ends.")
        self.screen += text

    def tidy(self, text):
        """Return the text without what does not count."""
        if not self.forgiving:
            return text
        return re.sub(r"[ \t]*(\n|\Z)([ \t]*\n)*", r"\1", text).lstrip("\n")

    def same(self, returned, due):
        if isinstance(returned, str) and isinstance(due, str):
            return self.tidy(returned + "\n") == self.tidy(due + "\n")
        return returned == due and not isinstance(returned, float)  # $50.0 is not $50.

    def check_screen(self):
        shown = self.tidy(self.screen)
        due = [".*" if line is ... else re.escape(self.tidy(line + "\n")) for line in self.expected]
        if shown and not shown.endswith("\n"):
            self.fail("did not end its last line, so the next would run on from it.")
        if not re.fullmatch("".join(due), shown, re.DOTALL):
            for count, line in enumerate(self.expected, start=1):
                if not re.match("".join(due[:count]), shown, re.DOTALL):
                    self.fail(f"left this line out, or got it wrong or out of place: {line!r}")
            self.fail("printed more than it should.")

    def fail(self, problem):
        self.failure = self.failure or self.report(problem)
        pytest.fail(self.failure)

    def report(self, problem):
        """Tell the problem, the call and its script, what is due, and what the screen shows."""
        (definition,) = functions_in(inspect.getsource(self.function))
        if len(definition.body) == 1 and self.function.__doc__:
            problem = "is still empty."
        elif "rng" in self.arguments and random.getstate() != self.random_state:
            problem = f"used the random module.\n{USE_RNG}"
        name = f"{self.function.__module__}.{self.function.__name__}"
        values = (k if k == "rng" else f"{k}={v!r}" for k, v in self.arguments.items())
        lines = [f"{name} {problem}", f"Call: {name}({', '.join(values)})"]
        lines += [f"{kind}: {given}"[:200] for kind, given in self.given.items() if given]
        if self.returns is not ...:
            lines.append(f"It should return: {self.returns!r}")
        if self.expected:
            lines += ["The screen should show:", *indented(self.expected)]
        if self.screen:
            lines += ["The screen shows:", *indented(self.screen.splitlines())]
        return "\n".join(lines)


def shortened(step, most=10):
    """Cut a traceback short, because a function that calls itself leaves a thousand steps."""
    if step and most:
        step.tb_next = shortened(step.tb_next, most - 1)
        return step


def indented(lines):
    """Set the lines in, and leave out the middle of very many."""
    shown = lines if len(lines) < 30 else [*lines[:10], ..., *lines[-10:]]
    return ["    " + ("..." if line is ... else line[:100]) for line in shown]
