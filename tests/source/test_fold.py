"""Above each file's fold is the whole assignment, in the Python that a beginner knows."""

import ast

import pytest

from sources import MODULES, PROGRAMS, above_the_fold

HARD_SYNTAX = {
    ast.With: "with",
    ast.Yield: "yield",
    ast.YieldFrom: "yield",
    ast.IfExp: "x if c else y",
    ast.Try: "try",
    ast.Raise: "raise",
}


def chain_length(node):
    """Count the calls in a chain such as text.strip().lower()."""
    if not isinstance(node, ast.Call):
        return 0
    return 1 + chain_length(getattr(node.func, "value", None))


def hard_things(tree):
    """Yield each thing in the tree at which a beginner would stop."""
    for node in ast.walk(tree):
        if type(node) in HARD_SYNTAX:
            yield HARD_SYNTAX[type(node)]
        if isinstance(node, ast.Name) and node.id == "re":
            yield "a regular expression"
        if isinstance(node, ast.Call) and "flush" in ast.unparse(node):
            yield "flush"
        if isinstance(node, ast.Call) and "progress" in ast.unparse(node.func):
            yield "progress"
        if chain_length(node) >= 3:
            yield "a chain of three calls"
        if isinstance(node, ast.FormattedValue) and node.format_spec:
            if any(isinstance(part, ast.FormattedValue) for part in node.format_spec.values):
                yield "a nested format"


@pytest.mark.parametrize("module", MODULES)
def test_nothing_hard_stands_above_the_fold(module):
    allowed = {"try", "raise"} if module == "casino" else set()  # For Ctrl-C and the end of input.
    for function in above_the_fold(module).values():
        hard = set(hard_things(function)) - allowed
        assert not hard, f"{module}.{function.name} is above the fold, but uses: {hard}"


@pytest.mark.parametrize(
    "sample, hard",
    [
        ("with quiet(): pass", "with"),
        ("def f(): yield 1", "yield"),
        ("bet = 150 if lucky else 50", "x if c else y"),
        ("try: pass\nfinally: pass", "try"),
        ("raise ValueError", "raise"),
        ("re.search('a', text)", "a regular expression"),
        ("print(flush=True)", "flush"),
        ("common.show_progress(1, 2, 3)", "progress"),
        ("text.strip().lower().strip()", "a chain of three calls"),
        ("f'{amount:.{decimals}f}'", "a nested format"),
    ],
)
def test_each_hard_thing_is_noticed(sample, hard):
    assert set(hard_things(ast.parse(sample))) == {hard}


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_ends_with_main_at_its_fold(program):
    assert list(above_the_fold(program))[-1] == "main"


def test_common_keeps_only_the_dice_the_first_roll_and_ask_above_its_fold():
    names = list(above_the_fold("common"))
    assert names == ["roll_die", "roll_two", "is_natural", "is_craps", "ask"]
