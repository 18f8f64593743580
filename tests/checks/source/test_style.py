"""What our own code is held to beyond tests/rules, where it would be unfair to a student."""

import ast
import sys

import pytest

from course_rules import faults, name_called
from labs import OUR_FILES
from processes import good_run, run_tests
from sources import MODULES, PROGRAMS, ROOT, source_of

DOCSTRING = "each function starts with a docstring of one sentence, on one line"
NESTED = "no function or generator expression inside a function"
GENERATOR = "only choose_rng makes a generator"
UNKNOWN = "this call may build a data structure; if it does not, add it to PLAIN_CALLS"
PLAIN_CALLS = {"abs", "floor", "input", "int", "isinstance", "len", "max", "min", "print"}
PLAIN_CALLS |= {"range", "round", "Random", "random", "fullmatch", "search", "cast", "suppress"}
PLAIN_CALLS |= {"ArgumentParser", "add_argument", "error", "parse_args"}
PLAIN_CALLS |= {"close", "exit", "isatty", "reconfigure", "redirect_stdout"}
PLAIN_CALLS |= {"OSError", "ValueError"}
PLAIN_CALLS |= set(dir(str))  # tests/rules forbids the few that build a list or a tuple.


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


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_chooses_its_rng_once(program):
    assert source_of(program).count("common.choose_rng(") == 1


def test_common_leaves_the_choice_of_rng_to_the_programs():
    assert source_of("common").count("choose_rng(") == 1  # Its def line.


@pytest.mark.parametrize(
    "body, rule",
    [
        ("pass", DOCSTRING),
        ("'Roll. Then count.'", DOCSTRING),
        ("lambda: 1", NESTED),
        ("Random()", GENERATOR),
        ("os.listdir()", UNKNOWN),
    ],
)
def test_a_break_of_our_style_is_noticed(body, rule):
    assert rule in "".join(faults("sample.py", f"def f(): {body}", style_broken_by))


def test_every_blank_line_and_space_is_as_tests_rules_shows_it():
    """With EXACT_LAYOUT set, tests/rules stops forgiving them, as its conftest.py says."""
    status, report = run_tests(ROOT, *OUR_FILES, EXACT_LAYOUT="1")
    assert status == 0, report


def test_a_module_of_support_is_imported_by_its_bare_name_alone():
    """Under a second name it would be a second copy, which no patch of the first would reach."""
    script = "import make_lab, grade, benchmark, sys; print(*sys.modules)"
    loaded = good_run([sys.executable, "-c", script], cwd=ROOT / "tests").split()
    assert "sources" in loaded
    assert "support" not in loaded
