"""A program written against the released functions keeps working."""

import ast

import pytest

import craps_sim
from def_lines import DEF_LINES
from sources import MODULES, functions_in, source_of


def def_line_of(function):
    """Write the def line in one way, however the source has wrapped or spaced it."""
    return f"def {function.name}({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}:"


@pytest.mark.parametrize("module", MODULES)
def test_every_function_is_listed_and_keeps_its_parameters(module):
    listed = functions_in("".join(f"{line} pass\n" for line in DEF_LINES[module]))
    released = [def_line_of(function) for function in listed]
    now = [def_line_of(function) for function in functions_in(source_of(module))]
    assert sorted(now) == sorted(released)


def test_dollars_writes_no_cents_unless_asked():
    assert craps_sim.dollars(-50) == "-$50"
    assert craps_sim.dollars(-1) == "-$1"
    assert craps_sim.dollars(0) == "$0"
    assert craps_sim.dollars(-0.5, decimals=2) == "-$0.50"
