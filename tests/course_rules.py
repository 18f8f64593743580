"""Find where a source file breaks the course rules, from its syntax tree."""

import ast
import builtins
import math
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from sources import functions_in, source_of

IMPORTS = "import only common and the standard library"
GLOBALS = "no globals, not even constants"
STRUCTURES = "no data structures beyond strings"
CLASSES = "no classes of our own"
STATE = "all state travels as parameters and return values"
DICE = "only roll_die draws, with random(), and only choose_rng makes a generator"
DOCSTRING = "each function starts with a docstring of one sentence, on one line"
UNKNOWN = "this call may build a data structure; if it does not, add it to PLAIN_CALLS"

COLLECTIONS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DRAWS = set("choice choices random randint randrange sample shuffle uniform".split())
BUILDERS = set(
    """
    dict divmod enumerate frexp frozenset list maketrans modf partition readlines rpartition rsplit
    set sorted split splitlines tuple zip
    """.split()
)

# BUILDERS could never be complete, so a call must also be known to build no collection.
PLAIN_CALLS = {
    *dir(str),
    *dir(math),
    *(name for name in dir(builtins) if name.endswith(("Error", "Exception", "Exit", "Interrupt"))),
    *"""
    abs all any ascii bin bool breakpoint chr exit float format hex input int isinstance len max min
    oct open ord pow print quit range repr reversed round str sum type
    close flush isatty read readline sleep write
    ArgumentParser add_argument cast error fullmatch parse_args reconfigure redirect_stdout search
    suppress
    """.split(),
}


def walk(node):
    """Yield the node and everything in it, annotations aside."""
    yield node
    annotations = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from walk(child)


def name_called(call):
    return ast.unparse(call.func).rpartition(".")[2]


def may_import(module):
    spec = find_spec(module.partition(".")[0])
    if spec is None or spec.origin is None:
        return False
    if module == "common" or not spec.has_location:  # With no location, it is built into Python.
        return True
    library, origin = Path(sysconfig.get_path("stdlib")), Path(spec.origin)
    installed = {"site-packages", "dist-packages"} & set(origin.parts)
    return not installed and (library in origin.parents or origin.parent.name == "DLLs")


def belongs_at_top_level(node):
    return (
        isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or ast.unparse(node) == "if __name__ == '__main__':\n    command()"
    )


def has_a_summary(function):
    summary = (ast.get_docstring(function) or "").split("\n\n")[0]
    return summary.endswith(".") and ". " not in summary and "\n" not in summary


def rules_broken_by_call(called, caller, ours):
    if called in DRAWS or called == "Random":
        if (called, caller) not in [("random", "roll_die"), ("Random", "choose_rng")]:
            yield DICE
    elif called in BUILDERS - ours:
        yield STRUCTURES
    elif called not in PLAIN_CALLS | ours:
        yield UNKNOWN


def rules_broken_by(node, top, ours):
    """Yield the rules that one node breaks, where top is the statement that holds it."""
    if isinstance(node, ast.Import) and not all(may_import(name.name) for name in node.names):
        yield IMPORTS
    if isinstance(node, ast.ImportFrom) and (node.level or not may_import(node.module)):
        yield IMPORTS
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        yield GLOBALS
    if node is top and not belongs_at_top_level(node):
        yield GLOBALS
    if isinstance(node, COLLECTIONS + COMPREHENSIONS):
        yield STRUCTURES
    if isinstance(node, ast.FunctionDef) and (node.args.vararg or node.args.kwarg):
        yield STRUCTURES
    if isinstance(node, ast.FunctionDef) and not has_a_summary(node):
        yield DOCSTRING
    if isinstance(node, ast.ClassDef):
        yield CLASSES
    if isinstance(node, (ast.Lambda, ast.FunctionDef)) and node is not top:
        yield STATE
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        yield STATE
    if isinstance(node, ast.Call):
        yield from rules_broken_by_call(name_called(node), getattr(top, "name", None), ours)


def faults(file, source):
    """Return a message for each broken rule: the file, the line and the rule, then the code."""
    ours = {function.name for function in functions_in(source + "\n" + source_of("common"))}
    found = {
        (node.lineno, rule)
        for top in ast.parse(source).body
        for node in walk(top)
        for rule in rules_broken_by(node, top, ours)
    }
    lines = source.splitlines()
    return [f"{file}, line {n}: {rule}\n    {lines[n - 1].strip()}" for n, rule in sorted(found)]
