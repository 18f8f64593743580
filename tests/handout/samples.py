"""Run a call of one of our functions, and describe what a student would see."""

import io
import sys
from contextlib import redirect_stdout
from importlib import import_module
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from handout.briefs import Call
from helpers import draws_for, draws_for_rolls
from sources import ROOT


class SampleFailed(Exception):
    """The code has been changed so that a sample's call no longer runs."""


def run_call(module: str, function: str, call: Call) -> tuple[str, Any]:
    """Return the screen, typing included, and what the call returns."""
    answers = iter(call.answers)
    draws = iter(call.draws + draws_for(*call.faces) + draws_for_rolls(call.rolls))

    def type_an_answer(prompt: str = "") -> str:
        answer = next(answers)
        print(prompt + answer)
        return answer

    with patch("sys.path", [str(ROOT), *sys.path]):
        names = {**vars(import_module(module)), "rng": SimpleNamespace(random=draws.__next__)}
    with patch("builtins.input", type_an_answer), redirect_stdout(io.StringIO()) as screen:
        returned = eval(f"{function}({call.arguments})", names)
    return screen.getvalue(), returned


def in_a_row(values: list[str]) -> str:
    return ", then ".join(values)


def circumstances(call: Call) -> str:
    parts = []
    if call.rolls or call.faces:
        parts.append("the dice give " + in_a_row([str(roll) for roll in call.rolls + call.faces]))
    if call.draws:
        parts.append("random() gives " + in_a_row([str(draw) for draw in call.draws]))
    if call.answers:
        typed = [answer or "just Enter" for answer in call.answers]
        parts.append("the player types " + in_a_row(typed))
    return "; ".join(parts)


def sample(module: str, function: str, call: Call) -> list[str]:
    """Return the lines of a sample: the call, what it shows, and what it returns."""
    try:
        screen, returned = run_call(module, function, call)
    except Exception as error:
        sample_call = f"{module}.{function}({call.arguments})"
        raise SampleFailed(f"{sample_call}, of tests/handout/briefs.py, gives {error!r}") from None
    lines = [f"Call:    {function}({call.arguments})"]
    if circumstances(call):
        lines.append(f"When:    {circumstances(call)}")
    shown = [line.rstrip() for line in screen.splitlines() if line.strip()]
    if len(shown) > 20:
        shown = [*shown[:5], "...", *shown[-3:]]
    if shown:
        lines += ["Shows:", *shown]
    if returned is not None:
        lines.append(f"Returns: {returned!r}")
    return lines
