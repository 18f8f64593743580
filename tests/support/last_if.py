"""Find the code that stands below a program's last if: if __name__ == "__main__":.

When a player runs the file, the whole game is played inside that if, before Python gets to the
lines below it. The tests import the file instead, which skips the if and runs those lines. So a
helper that is written below the if would pass the tests, and yet crash the game. Such a name is
called stranded here.
"""

import ast
import io
from contextlib import redirect_stdout, suppress

from course_rules import variables
from sources import called_by, is_text, last_line


def code_in(source):
    """Return the statements of a file, with no docstring at any depth."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(getattr(node, "body", None), list):
            node.body = [statement for statement in node.body if not is_text(statement)]
    return tree.body


def bindings(statements):
    """Return each name that the statements bind, or * for a star import, with what it means."""
    bound = {}
    for statement in statements:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            bound[statement.name] = ast.dump(statement)
        elif isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                name = (alias.asname or alias.name).partition(".")[0]
                bound[name] = (getattr(statement, "module", None), alias.name)
        else:
            bound.update(dict.fromkeys(variables(statement), "a global"))
    return bound


def main_ifs(source):
    """Return each if __name__ == "__main__". A student may have added one, for a try-out."""
    ifs = [node for node in code_in(source) if isinstance(node, ast.If)]
    return [node for node in ifs if "__name__" in ast.unparse(node.test)]


def as_it_runs(source):
    """Return the source as far as the end of the if that starts the program."""
    ifs = main_ifs(source)
    if not ifs:
        return source
    starters = [node for node in ifs if {"command", "main"}.intersection(called_by(node))]
    start = starters[0] if starters else ifs[-1]
    lines = source.split("\n")
    return "\n".join(lines[: last_line(start, lines)]) + "\n"


def code_below(source):
    """Return the statements below the if that starts the program."""
    above = code_in(as_it_runs(source))
    return code_in(source)[len(above) :]


def stranded_in(file, source):
    """Return a message for each name that is bound below the if, unless it is the same above."""
    above = bindings(code_in(as_it_runs(source)))
    stranded = {}
    for statement in code_below(source):
        for name, meaning in bindings([statement]).items():
            if above.get(name) != meaning:
                is_a_copy = name in above and name != "*"
                stranded.setdefault(name, message_for(file, statement, is_a_copy))
    return stranded


def message_for(file, statement, is_a_copy):
    is_a_def = isinstance(statement, ast.FunctionDef)
    what = f"def {statement.name}" if is_a_def else ast.unparse(statement).partition("\n")[0]
    if not isinstance(statement, (ast.FunctionDef, ast.Import, ast.ImportFrom)):
        advice = "Take it out, since the course rules forbid it."
    elif is_a_copy:
        advice = "It is a second copy: delete one, and keep the other above that if."
    else:
        advice = "Move it above that if."
    return (
        f'{file}, line {statement.lineno}: {what} stands below if __name__ == "__main__":, '
        f"so the program runs without it. {advice}"
    )


def calls_main(program, source):
    """Run the source as a script, and say whether it gets as far as main, which then ends it."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "main":
            node.body = ast.parse("CALLS.append('main'); raise SystemExit").body
        if isinstance(node, ast.Name) and node.id == "__name__":
            node.id = "RUN_AS"  # By its real __name__, the guard knows it for a source file.
    calls = []
    names = {"__name__": program, "RUN_AS": "__main__", "CALLS": calls}
    with redirect_stdout(io.StringIO()), suppress(Exception, SystemExit):
        exec(compile(tree, f"{program}.py", "exec"), names)
    return calls != []
