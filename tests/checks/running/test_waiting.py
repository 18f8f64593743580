"""While a program waits for an answer, a grader or a debugger keeps the use of stdout."""

import io
import sys
from contextlib import redirect_stdout
from queue import Queue
from threading import Thread
from unittest.mock import patch

import pytest

import casino
import common
from helpers import BET, NAME, output_of
from processes import PATIENCE, IdleShell, converse


@pytest.mark.parametrize("kind", [io.StringIO, IdleShell])
def test_off_a_terminal_a_stand_in_for_input_finds_its_callers_stdout(kind):
    screen = kind()

    def stand_in(prompt):
        assert sys.stdout is screen
        assert screen.getvalue() == NAME
        return "Ann"

    with patch("builtins.input", stand_in), redirect_stdout(screen):
        assert common.ask(NAME) == "Ann"


def test_what_a_stand_in_for_input_prints_is_shown_even_if_it_then_ends_the_input():
    answers = ["Ann"]

    def stand_in(prompt):
        if not answers:
            print("(no more)")
            raise EOFError
        print(answers[0])
        return answers.pop(0)

    with patch("builtins.input", stand_in):
        printed = output_of(casino.main)
    assert f"{NAME}Ann\n" in printed
    assert f"{BET}(no more)\n" in printed


def test_a_game_that_waits_in_a_thread_leaves_stdout_to_the_grader(capsys):
    questions, answers = Queue(), Queue()

    def stand_in(prompt):
        questions.put(prompt)
        return answers.get(timeout=PATIENCE)

    game = Thread(target=common.ask, args=[NAME])
    with patch("builtins.input", stand_in):
        with redirect_stdout(io.StringIO()) as screen:
            game.start()
            questions.get(timeout=PATIENCE)
            print("Still waiting.")
        answers.put("Ann")
        game.join(PATIENCE)
    print("Done.")
    assert screen.getvalue() == f"{NAME}Still waiting.\n"
    assert capsys.readouterr().out == "Done.\n"


ECHO = """
import builtins, common

def stand_in(prompt):
    print("Ann")
    return "Ann"

builtins.input = stand_in
common.ask("Name: ")
"""


def test_on_a_terminal_what_a_stand_in_prints_goes_to_stderr():
    grader = [sys.executable, "-c", ECHO]
    assert converse(grader, []) == "Name: Ann\n"
    assert converse(grader, [], streams=["stdout"]) == "Name: "


def test_pdb_shows_its_prompt_at_each_step_up_to_the_input():
    script = "import common, pdb; pdb.runcall(common.read_line, 'Name: ')"
    dialogue = [("(Pdb) ", "next\n")] * 4 + [("(Pdb) ", "quit\n")]
    screen = converse([sys.executable, "-c", script], dialogue)
    assert 'input("")' in screen
