"""The README's commands, names, charts and figures are true, whatever the words around them."""

import ast
import re
import shlex
import sys

import pytest

import exact
from helpers import balances, face_counts
from processes import converse, good_run, python, split_screen
from sources import MODULES, PROGRAMS, ROOT, above_the_fold, functions_in, source_of

README = (ROOT / "README.md").read_text(encoding="utf-8")
SAMPLES = dict(re.findall(r"```console\n\$ (.*?)\n(.*?)```", README, re.DOTALL))


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_has_samples_that_are_real_runs(program):
    commands = [command for command in SAMPLES if program in command]
    assert commands
    for command in commands:
        shell = ["sh", "-c", command.replace("python", shlex.quote(sys.executable))]
        assert converse(shell, split_screen(SAMPLES[command])[0]) == SAMPLES[command]


def test_every_function_and_test_that_is_named_exists():
    known = {f"{m}.{function.name}" for m in MODULES for function in functions_in(source_of(m))}
    for path in ROOT.glob("tests/*/test_*.py"):
        known |= {function.name for function in functions_in(path.read_text(encoding="utf-8"))}
    named = set(re.findall(rf"`(test_\w+|(?:{'|'.join(MODULES)})\.(?!py\b)\w+)", README))
    assert named and named - known == set()


def chart_of(program, name, seen, depth=0):
    """Yield the depth, name, parameters and arrow of this function and of all that it calls."""
    functions = {node.name: node for node in functions_in(source_of(program))}
    if name in seen:
        yield depth, name, "", False
        return
    seen.add(name)
    parameters = ", ".join(parameter.arg for parameter in functions[name].args.args)
    yield depth, name, parameters, ast.unparse(functions[name].returns) != "None"
    calls = [node for node in ast.walk(functions[name]) if isinstance(node, ast.Call)]
    for called in dict.fromkeys(ast.unparse(c.func) for c in sorted(calls, key=lambda c: c.lineno)):
        if called in functions and name in above_the_fold(program):
            yield from chart_of(program, called, seen, depth + 1)


def test_the_charts_show_the_calls_that_the_code_makes():
    line = re.compile(r"^([│├└─ ]*)(\w+)(?:\((.*?)\))?( ->)?", re.MULTILINE)
    drawn = line.findall("".join(re.findall(r"```text\n(.*?)```", README, re.DOTALL)))
    due = [entry for program in PROGRAMS for entry in chart_of(program, "main", set())]
    assert [(len(tree) // 3, name, down, bool(up)) for tree, name, down, up in drawn] == due


def test_the_odds_are_the_exact_ones():
    due = [f"{float(chance):.2%}" for chance in exact.result_chances()]
    due.append(f"${float(exact.mean(lambda balance: balance)):.2f}")
    assert [figure for figure in due if figure not in README] == []


def test_the_graders_example_does_what_its_comments_say():
    printed = good_run([sys.executable, "-c", re.search(r"```python\n(.*?)```", README, re.S)[1]])
    seed_7 = good_run(python("craps_sim.py --seed 7"))
    assert printed.startswith(seed_7)
    assert re.findall(r"The roll is (\d+)", printed.removeprefix(seed_7)) == ["7"] * 10
    assert face_counts(printed) == [0, 0, 0, 0, 0, 25]


def test_the_seeds_for_the_class_show_what_they_promise():
    shown = {}
    for row, command, look_for in re.findall(r"(\|.*`python (.*?)`.*`(.*?)`)", README):
        printed = good_run(python(command), b"Ann\n500\n")
        assert look_for in printed
        shown[int(command.split()[-1])] = printed
        if look_for.startswith("Wager"):
            wager = printed.partition(look_for)[2].partition("\n\n")[0]
            assert re.search(rf"\b{wager.count('The roll is')}\b", row.partition("`")[0])
    assert [balances(shown[seed])[-1][0] for seed in [13, 4, 9]] == [-50, 0, 1000]
    assert re.findall(r"You now have (\S+)\.", shown[2]) == ["$0"]
