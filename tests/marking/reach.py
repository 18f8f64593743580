"""Find what the functions on trial reach, and leave out the student's helpers that they do not.

A function is named with its module, as casino.is_yes is. Only common.py can be imported.
"""

import ast
import symtable
from collections.abc import Container

from last_if import bindings
from marking.splice import functions_of, span


def names_in(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def globals_in(code: str) -> set[str]:
    """Return the names that the code looks up in its file. A variable may hide a helper's."""
    names = set()
    scopes = [symtable.symtable(code, "hand-in", "exec")]
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        for symbol in scope.get_symbols():
            if symbol.is_global() and symbol.is_referenced():
                names.add(symbol.get_name())
    return names


class File:
    def __init__(self, module: str, source: str) -> None:
        self.module = module
        self.lines = source.split("\n")
        self.tree = ast.parse(source)
        self.words_for_common = {"common"}
        self.taken_from_common = {}  # Each name as it is here, with its name there.
        for node in ast.walk(self.tree):
            if isinstance(node, ast.alias) and node.name == "common" and node.asname:
                self.words_for_common.add(node.asname)
            if isinstance(node, ast.ImportFrom) and node.module == "common":
                for alias in node.names:
                    self.taken_from_common[alias.asname or alias.name] = alias.name

    def uses(self, statement: ast.stmt) -> set[str]:
        """Return all that the statement names, in this file and in common.py."""
        here = names_in(statement)
        there = {name for word, name in self.taken_from_common.items() if word in here}
        if isinstance(statement, ast.FunctionDef):
            here = globals_in("\n".join(self.lines[span(statement, self.lines)]) + "\n")
        if "*" in self.taken_from_common:
            there |= here
        for node in ast.walk(statement):
            if isinstance(node, ast.Attribute) and names_in(node.value) & self.words_for_common:
                there.add(node.attr)
        return {f"{self.module}.{name}" for name in here} | {f"common.{name}" for name in there}


def needs_of(source: str, in_common: Container[str]) -> list[str]:
    """Return lines that run only if all is there that the source takes from other modules."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
    imported = bindings(imports)
    used = [ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)]
    used = [name for name in used if name.rpartition(".")[0] in imported]
    if "*" in imported:  # Then any other name may be from there.
        used += globals_in(source) - functions_of(source).keys()
    used = [name for name in used if name.rpartition(".")[2] not in in_common]
    return [ast.unparse(node) for node in imports] + used


def reached_by(sources: dict[str, str], on_trial: list[str], ours: set[str]) -> set[str]:
    """Return the functions on trial and all that they name, through any helper of the student's."""
    helpers: dict[str, set[str]] = {}  # Each function of theirs, with what it uses.
    reached = set(on_trial)
    for module, source in sources.items():
        file = File(module, source)
        for statement in file.tree.body:
            if isinstance(statement, ast.FunctionDef):
                name = f"{module}.{statement.name}"
                if name not in ours:
                    helpers.setdefault(name, set()).update(file.uses(statement))
            elif "__name__" not in names_in(statement):  # Any other line runs on import.
                reached |= file.uses(statement)
    while reached & helpers.keys():
        for name in reached & helpers.keys():
            reached |= helpers.pop(name)
    return reached


def left_out(module: str, sources: dict[str, str], reached: set[str]) -> dict[str, list[str]]:
    """Return the lines that stand in for each function that is not reached: as a rule, none."""
    names = [name for name in functions_of(sources[module]) if f"{module}.{name}" not in reached]
    stand_ins: dict[str, list[str]] = {name: [] for name in names}
    if module == "common":
        for importer, source in sources.items():
            for name in File(importer, source).taken_from_common.values():
                if name in stand_ins:  # The import must still find it.
                    stand_ins[name] = [f"def {name}(): pass"]
    return stand_ins
