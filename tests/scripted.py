"""Play a program with dice and answers that a test chose, and explain what went wrong."""

import inspect
import io
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

__tracebackhide__ = True  # A failure points at the test and the program, and not at this file.


def play(function, *arguments, rolls=(), faces=(), answers=(), **keywords):
    """Call the function, which must use up the whole script and ask for no more.

    The rolls are totals of two dice, and the faces are single dice. They become the function's
    rng, which the test leaves out of the arguments. The answers are what the player types.
    """
    game = Script(rolls, faces, answers)
    if "rng" in inspect.signature(function).parameters:
        arguments = (game, *arguments)
    with patch("common.choose_rng", return_value=game), patch("builtins.input", game.input):
        with redirect_stdout(game):
            game.returned = function(*arguments, **keywords)
    if game.faces:
        game.fail("The program rolled too seldom: by the rules, it should use every scripted roll.")
    if game.answers:
        game.fail(f"The program asked too seldom: it never read the answer {game.answers[0]!r}.")
    return game


def pair_for(total):
    """Return two faces that add up to the total."""
    return total // 2, total - total // 2


def draw_for(face):
    """Return a value of random() that gives the face."""
    return (face - 0.5) / 6


class Script:
    """Stands in for the dice, the keyboard and the screen during one call."""

    def __init__(self, rolls, faces, answers):
        self.plan = {"rolls": list(rolls), "faces": list(faces), "answers": list(answers)}
        self.faces = [*faces, *(face for total in rolls for face in pair_for(total))]
        self.answers = [str(answer) for answer in answers]
        self.printed = io.StringIO()
        self.returned = None

    @property
    def screen(self):
        """Return what a terminal would show, the player's typing included."""
        return self.printed.getvalue()

    def random(self):
        if not self.faces:
            self.fail("The program rolled too often: by the rules, the scripted rolls are enough.")
        return draw_for(self.faces.pop(0))

    def randint(self, *limits):
        self.fail("A die must come from rng.random(), so that a seed always rolls the same dice.")

    randrange = choice = randint

    def input(self, prompt=""):
        self.write(prompt)
        if not self.answers:
            self.fail("The program asked too often: the scripted answers should be enough.")
        self.write(self.answers[0] + "\n")
        return self.answers.pop(0)

    def write(self, text):
        self.printed.write(text)
        if self.printed.tell() > 100_000:
            self.fail("The program printed on and on. Is there a loop that never ends?")

    def flush(self):
        pass

    def assert_printed(self, *lines):
        """Fail unless the screen shows these whole lines, one after another."""
        if "\n".join(["", *lines, ""]) not in "\n" + self.screen:
            self.fail("The program should have printed:", *indented(lines), near=lines[0])

    def assert_screen(self, *lines):
        """Fail unless these lines are all that the screen shows."""
        self.assert_printed(*lines)
        if self.screen != "\n".join([*lines, ""]):
            self.fail("The program should have printed nothing but:", *indented(lines))

    def assert_returned(self, value, meaning):
        if self.returned != value:
            self.fail(f"The function should return {value!r} ({meaning}), not {self.returned!r}.")

    def fail(self, *problem, near=""):
        """Report the problem, the script, and the screen from the given line on or at its end."""
        plan = [f"Scripted {kind}: {values}" for kind, values in self.plan.items() if values]
        shown = self.screen.splitlines() or ["(nothing)"]
        if near and near in shown:
            excerpt = ["The screen shows:", *indented(shown[shown.index(near) :][:10])]
        else:
            excerpt = ["The screen ends with:", *indented(shown[-10:])]
        pytest.fail("\n".join([*problem, *plan, *excerpt]))


def indented(lines):
    return ["    " + line[:100] for line in lines]
