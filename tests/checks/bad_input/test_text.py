"""Answers as bytes: line ends, encodings, and names in any script."""

import sys

import pytest

from answers import NOT_TEXT
from helpers import BET, NAME, ROLLS, face_counts
from processes import converse, environment, good_run, python

CASINO = python("casino.py --seed 14127")
DICE_STATS = python("dice_stats.py --seed 1")
NAMES = ["José", "李雷", "Mary  Ann O'Neil", "{name} %s", "A\u00a0B", "山\u3000田", "👩\u200d🎓"]
SETTINGS = [{}, {"LC_ALL": "C", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}]


@pytest.mark.parametrize(
    "arguments, clean", [(CASINO, b"Ann\n50\ny\n250\n\n\n\nn\n"), (DICE_STATS, b"0\n25\n")]
)
def test_a_file_as_editors_save_it_gives_what_a_clean_one_does(arguments, clean):
    expected = good_run(arguments, clean)
    assert good_run(arguments, clean.replace(b"\n", b"\r\n")) == expected
    assert good_run(arguments, clean.replace(b"\n", b"\r")) == expected
    assert good_run(arguments, b"\xef\xbb\xbf" + clean) == expected
    assert good_run(arguments, clean.removesuffix(b"\n")) == expected


@pytest.mark.parametrize(
    "arguments, prompt, before, after",
    [
        (CASINO, NAME, b"", b"Ann\n50\nn\n"),
        (CASINO, BET, "José\n".encode(), b"50\nn\n"),
        (DICE_STATS, ROLLS, b"", b"25\n"),
    ],
)
def test_bytes_that_are_not_utf_8_spoil_only_their_own_line(arguments, prompt, before, after):
    refusal = f"{prompt}{NOT_TEXT}{prompt}"
    expected = good_run(arguments, before + after).replace(prompt, refusal)
    assert good_run(arguments, before + b"Jos\xe9\n" + after) == expected


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_a_name_comes_back_as_typed(name, settings):
    printed = good_run(CASINO, f"{name}\n50\nn\n".encode(), env=environment(**settings))
    assert f"\n{name}, you will start" in printed
    assert f"\n{name}, you won $50." in printed


def test_a_terminal_refuses_an_arrow_key_and_takes_any_script():
    screen = converse(CASINO, [(NAME, "A\x1b[D\n"), (NAME, "李雷\n"), (BET, "\x04")])
    assert NOT_TEXT in screen
    assert "李雷, you broke even." in screen


IMPORTED_CASINO = [sys.executable, "-c", "import casino; casino.main(seed=14127)"]
CTRL_D = "\x04" * 4  # Pressed often enough to end the line, and then the input.


@pytest.mark.parametrize("casino", [CASINO, IMPORTED_CASINO], ids=["command", "imported"])
def test_a_bet_that_ctrl_d_ends_keeps_its_last_digit(casino):
    assert "Ann, you won $250." in converse(casino, [(NAME, "Ann\n"), (BET, "250" + CTRL_D)])


def test_it_does_so_with_stderr_sent_elsewhere():
    dialogue = [(NAME, "Ann\n"), (BET, "250" + CTRL_D)]
    assert "Ann, you won $250." in converse(CASINO, dialogue, streams=["stdin", "stdout"])


def test_a_name_that_ctrl_d_ends_keeps_its_last_letter():
    assert "José, you will start" in converse(CASINO, [(NAME, "José" + CTRL_D)])


def test_a_number_of_rolls_that_ctrl_d_ends_keeps_its_last_digit():
    screen = converse(DICE_STATS, [(ROLLS, "250" + CTRL_D)])
    assert sum(face_counts(screen)) == 250
