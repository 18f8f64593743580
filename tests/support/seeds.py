"""Play a main with real dice, and make sure that they are the dice of its seed."""

import random
import sys
from contextlib import contextmanager

import pytest

import common
from scripted import play

__tracebackhide__ = True

USE_SEED = "should get its rng from common.choose_rng(seed)"


def play_both_ways(main, seed, **script):
    """Play the same script twice: with main(seed), and with main() after random.seed(seed)."""
    random.seed(99)  # Other dice, which a main that is given a seed must not use.
    with first_die_from(seed, or_else=f"ignored its seed. It {USE_SEED}."):
        play(main, seed, **script)
    random.seed(seed)
    with first_die_from(seed, or_else=f"{USE_SEED}, so that with no seed, random.seed() sets it."):
        play(main, **script)


@contextmanager
def first_die_from(seed, or_else):
    """Look at the rng before it rolls. Other dice would fail in a new way on every run."""
    roll_die = common.roll_die
    is_first = True

    def checked_roll(rng):
        nonlocal is_first
        if is_first and not is_fresh_from(seed, rng):
            sys.stdin.fail(or_else)  # During a call, stdin is its Script.
        is_first = False
        return roll_die(rng)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(common, "roll_die", checked_roll)
        yield


def is_fresh_from(seed, rng):
    has_a_state = rng is random or type(rng) is random.Random
    return has_a_state and rng.getstate() == random.Random(seed).getstate()
