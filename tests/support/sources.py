"""Read the four source files, without importing them."""

import ast
import tokenize
from functools import lru_cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ["craps_sim", "casino", "dice_stats"]
MODULES = ["common", *PROGRAMS]


def read_source(path):
    """Read a file as Python does, whatever its BOM, its line ends or its coding line."""
    with tokenize.open(path) as file:
        return file.read()


def source_of(module):
    return read_source(ROOT / f"{module}.py")


@lru_cache(maxsize=8)
def functions_in(source):
    return [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]


def definitions_of(name, source):
    """Return each def of this name at the left margin. A student may have none, or two."""
    return [function for function in functions_in(source) if function.name == name]


def called_by(function):
    """Return the names that the function calls, each once, in the order of its lines."""
    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: call.lineno)
    return list(dict.fromkeys(ast.unparse(call.func) for call in calls))


def is_text(statement):
    """Say whether the statement is a docstring, or another constant that does nothing."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def is_empty(function):
    return all(is_text(line) or isinstance(line, ast.Pass) for line in function.body)


def first_line(statement):
    """Return the number of the line on which a statement starts, its decorators included."""
    decorators = getattr(statement, "decorator_list", [])
    return min(node.lineno for node in [statement, *decorators])


def last_line(statement, lines):
    """Return the number of the line on which a statement ends. A backslash adds the next one."""
    number = statement.end_lineno
    rest = lines[number - 1].encode()[statement.end_col_offset :]  # Columns are counted in bytes.
    while rest.endswith(b"\\") and b"#" not in rest:
        number += 1
        rest = lines[number - 1].encode()
    return number


def fold_line(module):
    """Return the number of the line at the left margin that says to skip the rest."""
    lines = enumerate(source_of(module).split("\n"), start=1)
    folds = [number for number, line in lines if line.startswith("#") and "skip" in line]
    assert len(folds) == 1, f"{module}.py needs one comment that says to skip the rest"
    return folds[0]


def above_the_fold(module):
    """Return the functions above the module's fold, by name."""
    fold = fold_line(module)
    return {node.name: node for node in functions_in(source_of(module)) if node.lineno < fold}
