"""Find where a source file breaks the course rules, from its syntax tree."""

import ast
import os
import pkgutil
import sys
from pathlib import Path

from rolling import how_to_roll
from sources import ROOT, functions_in, is_text, source_of

VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"  # Python adds and drops modules.
IMPORTS = f"import only common and the standard library of Python {VERSION}"
GLOBALS = "no globals, not even constants"
MARGIN = "only imports and functions stand at the left margin"
STRUCTURES = "no data structures beyond strings"
CLASSES = "no classes of our own"
STATE = "all state travels as parameters and return values"
DICE = "roll with rng: main gets it once, and only roll_die draws from it, with random()"

COLLECTIONS = {
    ast.List: "a list",
    ast.ListComp: "a list",
    ast.Tuple: "a tuple",
    ast.Set: "a set",
    ast.SetComp: "a set",
    ast.Dict: "a dict",
    ast.DictComp: "a dict",
    ast.Starred: "a * that packs or unpacks",
}
DRAWS = {"choice", "choices", "randbelow", "randint", "random", "randrange", "sample", "shuffle"}
DRAWS |= {"uniform"}
# Calls that return a data structure.
BUILDERS = {"bytearray", "dict", "divmod", "enumerate", "frozenset", "globals", "list", "locals"}
BUILDERS |= {"set", "sorted", "tuple", "vars", "zip"}
BUILDERS |= {"maketrans", "partition", "rpartition", "rsplit", "split", "splitlines"}
BUILDERS |= {"Counter", "OrderedDict", "SimpleNamespace", "array", "defaultdict", "deque"}
BUILDERS |= {"findall", "frexp", "groupdict", "groups", "modf", "namedtuple", "readlines"}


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
    """Allow the whole standard library, even what only another system has."""
    name = module.partition(".")[0]
    if sys.version_info >= (3, 10):
        return name == "common" or name in sys.stdlib_module_names
    library = Path(os.__file__).parent  # Python 3.9 has no such list, and knows only what is here.
    folders = [library, library / "lib-dynload", library.parent / "DLLs"]
    here = [found.name for found in pkgutil.iter_modules(map(str, folders))]
    return name in ["common", *here, *sys.builtin_module_names, "msvcrt", "winreg", "winsound"]


def is_hidden_by_a_file(name):
    """Say whether a student's own file, such as code.py, takes a standard module's place."""
    beside_the_programs = [found.name for found in pkgutil.iter_modules([str(ROOT)])]
    return name in beside_the_programs and name not in ["common", *sys.builtin_module_names]


def belongs_at_the_margin(node):
    return (
        isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))
        or is_text(node)
        or ast.unparse(node).startswith("if __name__ == '__main__':")
    )


def parameters(tree):
    return {node.arg for node in walk(tree) if isinstance(node, ast.arg)}


def variables(tree):
    names = [node for node in walk(tree) if isinstance(node, ast.Name)]
    return parameters(tree) | {name.id for name in names if isinstance(name.ctx, ast.Store)}


def forbidden(what, rule):
    return f"this is {what}, which the course rules forbid: {rule}"


def broken_by_importing(module):
    name = module.partition(".")[0]
    if not may_import(name):
        yield forbidden("an import from elsewhere", IMPORTS)
    elif is_hidden_by_a_file(name):
        yield forbidden(f"an import of your own module {name}", IMPORTS)


def broken_by_a_statement(node, top):
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield from broken_by_importing(alias.name)
    if isinstance(node, ast.ImportFrom):
        yield from broken_by_importing("." * node.level + (node.module or ""))  # As it is written.
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        yield forbidden("a global", GLOBALS)
    if isinstance(node, ast.ClassDef):
        yield forbidden("a class", CLASSES)
    elif node is top and not isinstance(node, ast.FunctionDef):
        if variables(node):
            yield forbidden("a global", GLOBALS)
        elif not belongs_at_the_margin(node):
            yield forbidden("code outside any function", MARGIN)


def broken_by_a_value(node, top):
    if type(node) in COLLECTIONS:
        yield forbidden(COLLECTIONS[type(node)], STRUCTURES)
    if isinstance(node, ast.FunctionDef) and (node.args.vararg or node.args.kwarg):
        yield forbidden("a * that packs or unpacks", STRUCTURES)
    if isinstance(node, (ast.Lambda, ast.FunctionDef)) and node is not top:
        used = {name.id for name in walk(node) if isinstance(name, ast.Name)}
        if used & (variables(top) - variables(node)):
            yield forbidden("a function that uses another's variables", STATE)
    if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        yield forbidden("a value kept in an object", STATE)


def broken_by_a_call(node, top, ours):
    called = name_called(node)
    is_the_one_draw = called == "random" and getattr(top, "name", None) == "roll_die"
    if called in DRAWS - ours and not is_the_one_draw:
        yield forbidden(f"a roll with {called}()", DICE)
    if called in ["Random", "choose_rng"] and "rng" in parameters(top):
        yield forbidden("a second rng", DICE)
    if called in BUILDERS - ours:
        yield forbidden(f"a data structure from {called}()", STRUCTURES)


def rules_broken_by(node, top, ours):
    """Yield the rules that one node breaks.

    Top is the statement at the margin that holds it, and ours are the functions of the program.
    """
    yield from broken_by_a_statement(node, top)
    yield from broken_by_a_value(node, top)
    if isinstance(node, ast.Call):
        yield from broken_by_a_call(node, top, ours)


def faults(file, source, rules=rules_broken_by):
    """Return a message for each broken rule: the file, the line and the rule, then the code."""
    functions = functions_in(source) + functions_in(source_of("common"))
    ours = {function.name for function in functions}
    found = set()
    for top in ast.parse(source).body:
        for node in walk(top):
            for rule in rules(node, top, ours):
                if rule.endswith(DICE):
                    rule += ". " + how_to_roll(f"{Path(file).stem}.{getattr(top, 'name', '')}")
                found.add((node.lineno, rule))
    lines = source.split("\n")
    messages = []
    for number, rule in sorted(found):
        code = lines[number - 1].strip()
        messages.append(f"{file}, line {number}: {rule}\n    {code}")
    return messages
