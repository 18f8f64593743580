"""Find where a source file breaks the course rules, from its syntax tree."""

import ast
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from sources import functions_in, source_of

IMPORTS = "import only common and the standard library"
GLOBALS = "no globals, not even constants"
MARGIN = "only imports and functions stand at the left margin"
STRUCTURES = "no data structures beyond strings"
CLASSES = "no classes of our own"
STATE = "all state travels as parameters and return values"
DICE = "roll with rng: main gets it once, and only roll_die draws from it, with random()"

COLLECTIONS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)
DRAWS = set("choice choices randbelow randint random randrange sample shuffle uniform".split())
BUILDERS = set(
    """
    Counter OrderedDict SimpleNamespace array bytearray defaultdict deque dict divmod enumerate
    findall frexp frozenset globals groupdict groups list locals maketrans modf namedtuple partition
    readlines rpartition rsplit set sorted split splitlines tuple vars zip
    """.split()
)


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


def belongs_at_the_margin(node):
    return (
        isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or ast.unparse(node).startswith("if __name__ == '__main__':")
    )


def parameters(tree):
    return {node.arg for node in walk(tree) if isinstance(node, ast.arg)}


def variables(tree):
    names = [node for node in walk(tree) if isinstance(node, ast.Name)]
    return parameters(tree) | {name.id for name in names if isinstance(name.ctx, ast.Store)}


def rules_broken_by(node, top, ours):
    """Yield the rules that one node breaks, where top is the statement that holds it."""
    if isinstance(node, ast.Import) and not all(may_import(name.name) for name in node.names):
        yield IMPORTS
    if isinstance(node, ast.ImportFrom) and (node.level or not may_import(node.module)):
        yield IMPORTS
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        yield GLOBALS
    if node is top and not isinstance(node, (ast.FunctionDef, ast.ClassDef)) and variables(node):
        yield GLOBALS
    elif node is top and not belongs_at_the_margin(node):
        yield MARGIN
    if isinstance(node, (*COLLECTIONS, ast.Starred)):
        yield STRUCTURES
    if isinstance(node, ast.FunctionDef) and (node.args.vararg or node.args.kwarg):
        yield STRUCTURES
    if isinstance(node, ast.ClassDef):
        yield CLASSES
    if isinstance(node, (ast.Lambda, ast.FunctionDef)):
        used = {name.id for name in walk(node) if isinstance(name, ast.Name)}
        if used & (variables(top) - variables(node)):  # A closure.
            yield STATE
    if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        yield STATE
    if isinstance(node, ast.Call):
        called, caller = name_called(node), getattr(top, "name", None)
        if called in DRAWS - ours and (called, caller) != ("random", "roll_die"):
            yield DICE
        if called in ["Random", "choose_rng"] and "rng" in parameters(top):
            yield DICE
        if called in BUILDERS - ours:
            yield STRUCTURES


def faults(file, source, rules=rules_broken_by):
    """Return a message for each broken rule: the file, the line and the rule, then the code."""
    ours = {function.name for function in functions_in(source) + functions_in(source_of("common"))}
    found = {
        (node.lineno, rule)
        for top in ast.parse(source).body
        for node in walk(top)
        for rule in rules(node, top, ours)
    }
    lines = source.split("\n")
    return [f"{file}, line {n}: {rule}\n    {lines[n - 1].strip()}" for n, rule in sorted(found)]
