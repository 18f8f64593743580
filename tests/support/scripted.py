"""Call a function with dice and answers that a test chose. explain.py words what goes wrong."""

import inspect
import io
import pdb
import random
import sys
from bdb import BdbQuit
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Optional

import pytest

import explain
from def_lines import def_line
from free_wording import slip_on_the_screen
from guard import in_a_source_file
from helpers import draws_for_rolls
from screens import compare, tidy
from sources import MODULES

__tracebackhide__ = True  # A failure points at the test and the program, and not at this file.

Failed = pytest.fail.Exception
signature_of = lru_cache(inspect.signature)


def play(function, *arguments, rolls=(), draws=(), answers=(), screen=(), returns=..., **keywords):
    """Call the function, which must use up the script, show the screen and return the value.

    The rolls are totals of two dice, and the draws are values of random(). They become the
    function's rng, which the test leaves out of the arguments. The answers are what the player
    types. The screen is a list of lines, typing included, in which ... stands for anything.
    """
    game = Script(function, rolls, draws, answers, screen, returns)
    if "rng" in signature_of(function).parameters or "(rng" in def_line(game.name):
        arguments = (game, *arguments)
    game.call(arguments, keywords)
    game.check()
    return game


def open_debugger():
    """Let breakpoint() talk to the real terminal, while the program talks to its script."""
    pdb.Pdb(stdin=sys.__stdin__, stdout=sys.__stdout__).set_trace(sys._getframe(1))


@dataclass
class Question:
    prompt: str  # What stood on the screen's last line when the function began to read.
    line_number: int
    answer: Optional[str]  # None if the script had no answer left.


class Script(io.TextIOBase):
    """Stands in for the dice, the keyboard and the screen during one call."""

    forgiving = False  # Of blank lines, and of spaces at the end of a line. tests/rules is.
    notes_calls = True  # Which doubles the time that a call takes.

    def __init__(self, function, rolls, draws, answers, expected, returns):
        self.function = function
        self.name = f"{function.__module__}.{function.__name__}"
        self.expected = expected
        self.returns = returns
        # What is still to be used.
        self.answers = [str(answer) for answer in answers]
        self.draws = list(draws) + draws_for_rolls(rolls)
        self.given = {"Rolls": list(rolls), "Draws": list(draws), "Answers": self.answers.copy()}
        # What has happened.
        self.arguments = None  # By name, once they are known to fit the def line.
        self.screen = ""
        self.questions = []
        self.called = {}  # The code of each function of the source files that ran, and its module.
        self.finished = False
        self.returned = None
        self.exit = ""  # How it ended the program, if it did.
        self.failure = ""
        self.random_state = random.getstate()

    def call(self, arguments, keywords):
        with suppress(TypeError):
            self.arguments = signature_of(self.function).bind(*arguments, **keywords).arguments
        if self.arguments is None:
            self.fail("cannot take the test's arguments.")
        try:
            with self.standing_in():
                self.returned = self.function(*arguments, **keywords)
        except BdbQuit:
            pytest.exit("You quit the debugger.")
        except SystemExit as end:
            self.exit = explain.exited(end)
            if end.code:  # A plain exit() after the last line is a way to finish.
                self.note_failure(self.exit)
        except (Exception, Failed) as error:
            self.note_failure(explain.crashed(self, error))
            steps = shortened(error.__traceback__)
            raise Failed(self.failure).with_traceback(steps) from None
        if self.failure:  # From an exit, or swallowed by a bare except.
            pytest.fail(self.failure)
        self.finished = True

    @contextmanager
    def standing_in(self):
        profiling = self.notes_calls and not sys.getprofile()  # Leave another profiler alone.
        with pytest.MonkeyPatch.context() as patch:
            for module in [sys, *map(sys.modules.get, MODULES)]:  # As in: from sys import stdin
                for stream in ["stdin", "stdout"]:
                    if hasattr(module, stream):
                        patch.setattr(module, stream, self)
            patch.setattr(pdb, "set_trace", open_debugger)
            if profiling:
                sys.setprofile(self.note_call)
            try:
                yield
            finally:
                if profiling:
                    sys.setprofile(None)

    def note_call(self, frame, event, argument):
        if event == "call" and in_a_source_file(frame):
            self.called[frame.f_code] = frame.f_globals["__name__"]

    def random(self):
        if not self.draws:
            self.fail(explain.rolled_too_often(self))
        return self.draws.pop(0)

    def randint(self, *arguments):
        self.fail(explain.misused_rng(self))

    randrange = choice = choices = sample = uniform = seed = randint

    def read(self, size=-1):
        self.fail(explain.USE_INPUT)

    def readline(self):
        prompt = self.screen.rpartition("\n")[2]
        question = Question(prompt, self.tidy(self.screen).count("\n"), answer=None)
        self.questions.append(question)
        if self.forgiving:  # The spaces at the end of a prompt do not count either.
            self.screen = self.screen.rstrip(" ")
            if self.screen.endswith(":"):
                self.screen += " "
        if not self.answers:
            self.fail(explain.asked_too_often(self))
        question.answer = self.answers.pop(0)
        self.write(question.answer + "\n")
        return question.answer + "\n"

    def write(self, text):
        if len(self.screen) > 50_000:
            self.fail("printed on and on. It has a loop that never ends.")
        self.screen += text

    def tidy(self, text):
        return tidy(text, self.forgiving)

    def compare(self):
        return compare(self.screen, self.expected, self.forgiving)

    def same(self, returned, due):
        if isinstance(returned, str) and isinstance(due, str):
            return self.tidy(returned + "\n") == self.tidy(due + "\n")
        return returned == due and not isinstance(returned, float)  # $50.0 is not $50.

    def check(self):
        if self.answers:
            self.fail(self.exit or explain.asked_too_seldom(self))
        if self.draws:
            self.fail(self.exit or explain.rolled_too_seldom(self))
        self.check_screen()
        if self.returns is not ... and not self.same(self.returned, self.returns):
            self.fail(self.exit or f"should return {self.returns!r}, not {self.returned!r}.")

    def check_screen(self):
        shown = self.tidy(self.screen)
        if shown and not shown.endswith("\n"):
            self.fail("did not end its last line, so the next would run on from it.")
        if not self.compare().fits:
            self.fail(explain.left_out_a_line(self))
        slip = slip_on_the_screen(self)
        if slip:
            self.fail(slip)

    def note_failure(self, symptom):
        """Keep the first failure, since any later one follows from it."""
        if not self.failure:
            self.failure = self.report(symptom)

    def report(self, symptom):
        return explain.report(self, symptom)

    def fail(self, symptom):
        self.note_failure(symptom)
        pytest.fail(self.failure)


def shortened(step, most=10):
    """Cut a traceback short, because a function that calls itself leaves a thousand steps."""
    if step is None or most == 0:
        return None
    step.tb_next = shortened(step.tb_next, most - 1)
    return step
