"""Find what stands below a program's if __name__ == "__main__":, where only an import sees it."""

import ast
from dataclasses import dataclass

from sources import called_by


@dataclass
class Stranded:
    name: str  # What it binds: that of a function or of a module, or * for a star import.
    message: str


def bindings(statement):
    """Return each name that a def or an import binds, with what tells its meaning from another."""
    if isinstance(statement, ast.FunctionDef):
        return {statement.name: ast.dump(statement)}
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        origin = getattr(statement, "module", None)
        return {
            (alias.asname or alias.name).partition(".")[0]: (origin, alias.name)
            for alias in statement.names
        }
    return {}


def start_of(statements):
    """Return the if that starts the program. A student may have added one more, for a try-out."""
    ifs = [node for node in statements if isinstance(node, ast.If)]
    ifs = [node for node in ifs if "__name__" in ast.unparse(node.test)]
    starts = [node for node in ifs if {"command", "main"}.intersection(called_by(node))]
    return next(iter(starts or ifs[-1:]), None)


def stranded_in(file, source):
    """Return each def and import that comes too late. One that repeats another does no harm."""
    statements = ast.parse(source).body
    start = start_of(statements)
    in_time, stranded = {}, []
    for statement in statements:
        if start is None or statement.lineno < start.lineno:
            in_time.update(bindings(statement))
            continue
        for name, meaning in bindings(statement).items():
            if in_time.get(name) != meaning:
                stranded.append(Stranded(name, message_for(file, statement, start)))
    return stranded


def message_for(file, statement, start):
    is_a_def = isinstance(statement, ast.FunctionDef)
    what = f"def {statement.name}" if is_a_def else ast.unparse(statement)
    return (
        f'{file}, line {statement.lineno}: {what} stands below if __name__ == "__main__":, '
        "so the program runs without it. Move it above that if."
    )
