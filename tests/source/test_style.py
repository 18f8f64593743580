"""What our own code is held to beyond tests/rules, where it would be unfair to a student."""

import ast
import builtins

import pytest

from course_rules import faults, name_called
from processes import run_tests
from sources import MODULES, PROGRAMS, ROOT, source_of

DOCSTRING = "each function starts with a docstring of one sentence, on one line"
NESTED = "no function or generator expression inside a function"
GENERATOR = "only choose_rng makes a generator"
UNKNOWN = "this call may build a data structure; if it does not, add it to PLAIN_CALLS"
PLAIN_CALLS = """ArgumentParser Random abs add_argument cast close error exit floor fullmatch input
    int isatty isinstance len max min parse_args print random range reconfigure redirect_stdout
    round search suppress""".split()
PLAIN_CALLS += [*dir(str), *(name for name in dir(builtins) if name.endswith("Error"))]


def style_broken_by(node, top, ours):
    if isinstance(node, ast.FunctionDef):
        summary = (ast.get_docstring(node) or "").split("\n\n")[0]
        if not summary.endswith(".") or ". " in summary or "\n" in summary:
            yield DOCSTRING
    if isinstance(node, (ast.Lambda, ast.FunctionDef, ast.GeneratorExp)) and node is not top:
        yield NESTED
    if isinstance(node, ast.Call) and name_called(node) not in {*PLAIN_CALLS, *ours}:
        yield UNKNOWN
    if isinstance(node, ast.Call) and name_called(node) == "Random" and top.name != "choose_rng":
        yield GENERATOR


@pytest.mark.parametrize("module", MODULES)
def test_the_source_keeps_our_style(module):
    assert faults(f"{module}.py", source_of(module), style_broken_by) == []
    assert source_of(module).count("common.choose_rng(") == (module in PROGRAMS)


def test_a_break_of_our_style_is_noticed():
    bodies = ["pass", "'Roll. Then count.'", "lambda: 1", "Random()", "os.listdir()"]
    for body, rule in zip(bodies, [DOCSTRING, DOCSTRING, NESTED, GENERATOR, UNKNOWN]):
        assert rule in "".join(faults("sample.py", f"def f(): {body}", style_broken_by))


def test_every_blank_line_and_space_is_as_tests_rules_shows_it():
    status, report = run_tests(ROOT, "tests/rules", EXACT_LAYOUT="1")
    assert status == 0, report
