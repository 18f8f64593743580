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
def test_a_run_gets_as_far_as_main_with_nothing_typed(program, monkeypatch):
    monkeypatch.setattr("sys.argv", [f"{program}.py"])
    monkeypatch.setattr("sys.stdin", io.StringIO())  # No question may come before main.
    if not calls_main(program, source_of(program)):
        pytest.fail(
            f"This test ran {program}.py with nothing typed, and it did not get as far as main. "
            "Compare the last if, command() and what that calls with the lab's own.",
            pytrace=False,
        )
