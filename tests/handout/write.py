"""Write a lab's README.md from our own code, so that it cannot drift from it."""

import ast
import re
import textwrap

from handout.briefs import BRIEFS, Brief
from handout.samples import sample
from sources import MODULES, PROGRAMS, above_the_fold, called_by, functions_in, source_of

OPENING = """# Dice lab

Write these functions. Each has only its docstring, so write your code under that:

{names}

**Change no other function, and leave each `def` line as it is.** You may add imports, at the
top of the file, and helper functions of your own, between ours. **Put nothing below
`if __name__ == "__main__":`.** The whole program runs inside that `if`, before Python gets to what
comes after it.

One mistake usually costs one mark: each function is marked with ours in place of the others, and a
mistake in a helper costs the functions that use it. But these cost all the functions in their file,
and in `common.py` all the marks:

- a syntax error, anywhere in the file;
- above that `if`: a forbidden import, or code outside a function, such as a global, a class or a
  `print`;
- a variable inside that `if`, since it is a global too.

**Hand in {files},** and do not rename a file.{common}
Before you do, play once as a player would: {commands}.

## Craps

A roll is the total of two dice. A first roll of 7 or 11 (a *natural*) wins, and 2, 3 or 12
(*craps*) loses. Any other total is the *point*: the shooter rolls on until it comes again (a win)
or a 7 does (a loss).

`rng` is the random number generator. A function that is given it only passes it on, as in
`common.roll_two(rng)`. Only `common.roll_die` draws from it.

## The course rules

The tests check these too:

- Import only `common` and the standard library, and not a new file of your own.
- No globals, not even constants, and no code outside a function.
- No list, tuple, dict or set. Each of these makes one: `roll in (7, 11)`, `text.split()`,
  `"%d %d" % (a, b)`, `a, b = 1, 2` and `except (A, B)`.
- No classes. All state travels as parameters and return values.
- Roll one die with `common.roll_die(rng)` and two with `common.roll_two(rng)`, and never with the
  `random` module.

One piece of advice, which costs no mark: after a `try`, write `except ValueError:` and not a bare
`except:`. That would also swallow Ctrl-C, so that the game could not be stopped.

## Testing

Run the commands in this folder. On macOS and Linux, `python` is often called `python3`. Each
function below has a command that tests only it, once the functions that it calls are written. You
are done when this one, which also checks the course rules, passes every test:

```sh
python tests/run.py tests/rules
```

The first failure is the one to read. Its first line that starts with `E` names the mistake. (A
fault of a whole file, such as a broken course rule, is told in plain lines with no `E`.)

In a test, `play(casino.shoot, pause=False, rolls=[7], screen=lines, returns=True)` calls
`shoot(rng, pause=False)`. The dice give the `rolls`, and the player types any `answers`. The call
must show the lines of `screen`, where `...` stands for anything, and give back `returns`.

## The functions

Keep each *exact line* letter for letter, with a value in place of each pair of braces. They are
listed in the order in which they are printed, though one call may not need them all. Blank lines,
and spaces at the end of a line, do not count. A sample shows the whole screen, with what the player
types and what other functions print.

**Print nothing else,** except where the wording is said to be free. Even a friendly
`You have $500.` before a prompt can cost the function its mark.

**An answer is typed where the sample shows it.** If that is on the prompt's line, write
`input(prompt)`. If it is on the line below, write `print(prompt)` and then `input()`. An answer on
the wrong line costs the function its mark.
"""
EXTRAS = ["bar", "play_many_games", "long_range", "is_plain_text"]  # No student needs to call them.
SHOWING = ["print", "common.ask", "common.read_line"]


def template(text: ast.AST) -> str:
    """Return a string or an f-string as it is printed, with no calculation given away."""
    if isinstance(text, ast.Constant) and isinstance(text.value, str):
        return text.value
    if isinstance(text, ast.JoinedStr):
        return "".join(template(part) for part in text.values)
    if isinstance(text, ast.FormattedValue):
        return "{" + (text.value.id if isinstance(text.value, ast.Name) else "...") + "}"
    return ""


def texts_in(function: ast.FunctionDef) -> list[ast.expr]:
    """Return what the function prints, asks, keeps or returns, in the order in which it shows."""
    shown: list[ast.expr] = []
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in SHOWING:
            shown += node.args
        elif isinstance(node, ast.Return) and node.value:
            shown.append(node.value)
    places = {text: text.lineno for text in shown}
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):  # Its text shows where its variable next does.
            variable = ast.unparse(node.targets[0])
            uses = [text.lineno for text in shown if ast.unparse(text) == variable]
            later = [line for line in uses if line > node.lineno]
            places[node.value] = min(later, default=node.lineno)
    return sorted(places, key=lambda text: (places[text], text.lineno))


def lines_in(function: ast.FunctionDef) -> list[str]:
    """Return the lines that the function itself prints, asks or returns."""
    lines = []
    for text in texts_in(function):
        for line in template(text).split("\n"):
            only_values = "{" in line and not re.search("[a-z]", re.sub(r"\{.*?\}", "", line))
            if line and not only_values and line not in lines:  # A sample tells those better.
                lines.append(line)
    return lines


def helpers_of(module: str, function: ast.FunctionDef) -> list[str]:
    """Describe the functions that our own answer calls, in the order of the alphabet."""
    known = {f"common.{each.name}": each for each in functions_in(source_of("common"))}
    known.update({each.name: each for each in functions_in(source_of(module))})
    described = []
    for name in sorted(known.keys() & called_by(function)):
        helper = known[name]
        if helper.name not in EXTRAS:
            parameters = ", ".join(parameter.arg for parameter in helper.args.args)
            summary = (ast.get_docstring(helper) or "").partition("\n")[0]
            described.append(f"- `{name}({parameters})`: {summary}")
    return described


def block(title: str, lines: list[str]) -> list[str]:
    """Return the paragraphs for a title and a block of text, or none if there is no text."""
    if not lines:
        return []
    return [title, "\n".join(["```text", *lines, "```"])]


def section(name: str) -> str:
    module, _, short_name = name.partition(".")
    function = above_the_fold(module)[short_name]
    brief = BRIEFS[module].get(short_name, Brief())
    prose = (ast.get_docstring(function) or "").partition(">>>")[0]
    paragraphs = [f"### {name}", textwrap.fill(" ".join(f"{prose} {brief.note}".split()), 100)]
    lines = [line for line in lines_in(function) if not line.startswith(tuple(brief.extras))]
    free = [line for line in lines if line.startswith(tuple(brief.free))]
    paragraphs += block("Exact lines:", [line for line in lines if line not in free])
    paragraphs += block("Our lines where the wording is free:", free)
    samples = []
    for call in brief.calls:
        samples += ["", *sample(module, short_name, call)]
    paragraphs += block("Samples:", samples[1:])
    helpers = helpers_of(module, function)
    if helpers:
        paragraphs += ["Functions that help:", "\n".join(helpers)]
    paragraphs.append(f"Test it: `python tests/run.py tests/rules -k {keyword_for(name)}`")
    return "\n\n".join(paragraphs)


def keyword_for(name: str) -> str:
    """Return the function's own name, unless another program has a function of that name."""
    short_name = name.partition(".")[2]
    holders = [module for module in MODULES if short_name in above_the_fold(module)]
    return short_name if len(holders) == 1 else name


def handout(names: list[str]) -> str:
    modules = [module for module in MODULES if any(name.startswith(module) for name in names)]
    programs = PROGRAMS if "common" in modules else modules
    opening = OPENING.format(
        commands=" and ".join(f"`python {program}.py`" for program in programs),
        names="\n".join(f"- `{name}`" for name in names),
        files=" and ".join(f"`{module}.py`" for module in modules),
        common="" if "common" in modules else "\nIf you add to `common.py`, hand that in too.",
    )
    return "\n".join([opening, *(section(name) + "\n" for name in names)])
