"""A program starts at its last if. The other tests import it, and so see more than a run does."""

import io

import pytest

from last_if import calls_main, stranded_in
from sources import PROGRAMS, source_of


@pytest.mark.parametrize("program", PROGRAMS)
def test_no_def_or_import_stands_below_the_last_if(program):
    for message in stranded_in(f"{program}.py", source_of(program)).values():
        pytest.fail(message, pytrace=False)


@pytest.mark.parametrize("program", PROGRAMS)
def test_running_the_file_starts_the_program(program, monkeypatch):
    monkeypatch.setattr("sys.argv", [f"{program}.py"])
    monkeypatch.setattr("sys.stdin", io.StringIO())  # No question may come before main.
    if not calls_main(program, source_of(program)):
        advice = "Put command() and the last if back as the lab gave them."
        pytest.fail(f"python {program}.py does not start the program. {advice}", pytrace=False)
