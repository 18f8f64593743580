"""The five sample runs in transcripts/ come out exactly, however a grader runs them."""

import importlib
import runpy
import shutil
import sys
from types import SimpleNamespace

import pytest

from helpers import output_of
from processes import converse, good_run, python, split_screen
from sources import ROOT


@pytest.fixture(params=["casino", "casino_broke", "craps_sim", "dice_stats", "dice_stats_invalid"])
def sample(request):
    text = (ROOT / "tests" / "transcripts" / f"{request.param}.txt").read_text(encoding="utf-8")
    command, screen = text.removeprefix("$ python ").split("\n", 1)
    script, _, seed = command.split()
    dialogue, printed = split_screen(screen)
    return SimpleNamespace(
        command=command,
        script=script,
        seed=int(seed),
        main=importlib.import_module(script.removesuffix(".py")).main,
        screen=screen,
        dialogue=dialogue,
        printed=printed,
        answers=[answer.removesuffix("\n") for _, answer in dialogue],
        typed="".join(answer for _, answer in dialogue).encode(),
    )


def test_a_transcript_replays_on_a_terminal(sample):
    assert converse(python(sample.command), sample.dialogue) == sample.screen


def test_on_a_terminal_with_stderr_sent_elsewhere(sample):
    streams = ["stdin", "stdout"]
    assert converse(python(sample.command), sample.dialogue, streams) == sample.screen


def test_through_a_pipe_from_a_folder_with_only_the_program_and_common(sample, tmp_path):
    shutil.copy(ROOT / sample.script, tmp_path)
    shutil.copy(ROOT / "common.py", tmp_path)
    arguments = [sys.executable, "-S", *sample.command.split()]  # -S: no installed packages.
    assert good_run(arguments, sample.typed, cwd=tmp_path) == sample.printed


def test_imported_with_the_streams_replaced(sample, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["grader", "--not-for-main"])
    assert output_of(sample.main, seed=sample.seed, answers=sample.answers) == sample.printed


def test_imported_with_input_patched(sample, monkeypatch):
    answers = iter(sample.answers)
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert output_of(sample.main, seed=sample.seed) == sample.printed


def test_as_a_script_on_streams_that_are_not_files(sample, monkeypatch):
    monkeypatch.setattr(sys, "argv", sample.command.split())
    script = str(ROOT / sample.script)
    printed = output_of(runpy.run_path, script, run_name="__main__", answers=sample.answers)
    assert printed == sample.printed
