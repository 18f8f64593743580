"""Read the four source files, without importing them."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ["craps_sim", "casino", "dice_stats"]
MODULES = ["common", *PROGRAMS]


def source_of(module):
    return (ROOT / f"{module}.py").read_text(encoding="utf-8-sig")


def functions_in(source):
    return [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]


def above_the_fold(module):
    """Return, by name, the functions above the module's one comment at the left margin."""
    source = source_of(module)
    lines = enumerate(source.split("\n"), start=1)
    folds = [number for number, line in lines if line.startswith("#") and "skip" in line]
    assert len(folds) == 1, f"{module}.py needs one comment that says to skip the rest"
    return {node.name: node for node in functions_in(source) if node.lineno < folds[0]}
