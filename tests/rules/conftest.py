"""These tests grade other people's code, so they forgive its layout and stop its endless loops.

Each file tries a function before those that call it, so that the first failure is the cause.
"""

import os

import pytest

import guard
from scripted import Script


@pytest.fixture(autouse=True)
def as_a_grader(monkeypatch):
    monkeypatch.setattr(Script, "forgiving", "EXACT_LAYOUT" not in os.environ)
    with guard.no_endless_loop():
        yield
