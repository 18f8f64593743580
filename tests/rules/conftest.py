"""These tests grade other people's code, so they forgive its layout and stop its endless loops.

A test of one function is marked with it, which is how -k ask_bet finds it. Each file tries a
function before those that call it, so that the first failure is the cause. And each test sets up
only what a real game could, since a right answer need not work anywhere else.
"""

import os

import pytest

import guard
from scripted import Script


@pytest.fixture(autouse=True)
def as_a_grader(monkeypatch):
    # Our own programs are also run with the environment variable EXACT_LAYOUT=1, under which
    # every blank line and every space must be just as these tests show it.
    exact_layout = "EXACT_LAYOUT" in os.environ
    monkeypatch.setattr(Script, "forgiving", not exact_layout)
    with guard.no_endless_loop():
        yield
