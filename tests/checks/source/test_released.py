"""The def lines that the docs show, and that a student's failure quotes, are the real ones."""

import ast

import pytest

from def_lines import DEF_LINES, def_line
from make_lab import known_functions
from sources import MODULES, functions_in, source_of


def def_lines_in(source):
    """Write each def line in one way, however the source has wrapped or spaced it."""
    return {
        f"def {function.name}({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}:"
        for function in functions_in(source)
    }


@pytest.mark.parametrize("module", MODULES)
def test_a_listed_function_keeps_its_def_line(module):
    listed = "".join(f"{line} pass\n" for line in DEF_LINES[module])
    assert def_lines_in(listed) <= def_lines_in(source_of(module))


def test_each_function_that_a_lab_can_empty_is_listed():
    assert [name for name in known_functions() if not def_line(name)] == []
