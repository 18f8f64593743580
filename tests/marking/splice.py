"""Put our functions into somebody else's source file, each in the place of theirs."""

import ast
import re
from dataclasses import dataclass
from typing import Optional

from sources import first_line, functions_in, is_text, last_line

Line = tuple[Optional[int], str]  # Its number in their file, or None if it is ours; and its text.


@dataclass
class Spliced:
    lines: list[Line]

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)

    def in_their_lines(self, message: str) -> str:
        """Turn the message's line numbers into those of the file that was handed in."""
        theirs = {str(place): number for place, (number, _) in enumerate(self.lines, start=1)}

        def renumber(found: "re.Match[str]") -> str:
            number = theirs.get(found[1])
            return f"line {number}" if number else "a given line"

        return re.sub(r"\bline (\d+)", renumber, message)


def span(statement: ast.stmt, lines: list[str]) -> slice:
    """Return where the statement stands among its file's lines."""
    return slice(first_line(statement) - 1, last_line(statement, lines))


def functions_of(source: str) -> dict[str, list[str]]:
    """Return the lines of each function, by its name."""
    lines = source.split("\n")
    return {function.name: lines[span(function, lines)] for function in functions_in(source)}


def imports_of(source: str) -> list[str]:
    kinds = (ast.Import, ast.ImportFrom)
    return [ast.unparse(node) for node in ast.parse(source).body if isinstance(node, kinds)]


def as_ours(lines: list[str]) -> list[Line]:
    return [(None, line) for line in lines]


def end_of_opening(statements: list[ast.stmt], lines: list[str]) -> int:
    """Count the lines that Python wants before all else: a docstring, and __future__ imports."""
    end = 0
    for statement in statements:
        is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
        if not is_future and not is_text(statement):
            break
        end = last_line(statement, lines)
    return end


def splice(theirs: str, ours: str, functions: dict[str, list[str]]) -> Spliced:
    """Put these lines in place of their functions of these names. Every other line stays.

    So each name means what it does in their own run. Our imports go above theirs, and with them
    any function that they lack.
    """
    their_lines = theirs.split("\n")
    lines: list[Line] = list(enumerate(their_lines, start=1))
    statements = ast.parse(theirs).body
    unplaced = dict(functions)
    for statement in reversed(statements):  # Of two defs of one name, the last is the place.
        if isinstance(statement, ast.FunctionDef) and statement.name in functions:
            lines[span(statement, their_lines)] = as_ours(unplaced.pop(statement.name, []))
    top = imports_of(ours)
    for function in unplaced.values():
        top += function
    end = end_of_opening(statements, their_lines)
    below_line_2 = as_ours(["", ""])  # There, a coding line is only a comment.
    return Spliced(below_line_2 + lines[:end] + as_ours(top) + lines[end:])
