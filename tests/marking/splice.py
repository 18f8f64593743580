"""Put our functions into somebody else's source file, in place of theirs."""

import ast
from dataclasses import dataclass

from sources import first_line


@dataclass
class Spliced:
    text: str
    added: int = 0  # So many lines of ours stand above the first line of theirs.


def span(statement: ast.stmt) -> range:
    """Return where the statement stands in a list of the file's lines."""
    return range(first_line(statement) - 1, statement.end_lineno or statement.lineno)


def splice(theirs: str, ours: str, names: set[str]) -> Spliced:
    """Put our imports and our functions of these names on top, and blank out their versions.

    Every other line of theirs stays. With ours on top, a coding line is only a comment.
    """
    their_lines = theirs.split("\n")
    top = ["# Ours come first.", ""]
    for statement in ast.parse(theirs).body:
        is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
        is_replaced = isinstance(statement, ast.FunctionDef) and statement.name in names
        if is_future:
            top.append(ast.unparse(statement))  # Python wants this before all else.
        if is_future or is_replaced:
            for index in span(statement):
                their_lines[index] = ""
    top += imports_and_functions(ours, names)
    return Spliced("\n".join(top + their_lines), added=len(top))


def imports_and_functions(source: str, names: set[str]) -> list[str]:
    """Return the lines of the source's imports, and of its functions of these names."""
    lines = source.split("\n")
    imports, functions = [], []
    for statement in ast.parse(source).body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            imports.append(ast.unparse(statement))
        elif isinstance(statement, ast.FunctionDef) and statement.name in names:
            functions += [lines[index] for index in span(statement)]
    return imports + functions
