"""The README tells the truth: its samples, its names, its charts, its seeds and its odds."""

import ast
import importlib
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
CHARTS = dict(re.findall(r"### (\w+)\.py.*?```text\n(.*?)```", README, re.DOTALL))


def test_every_program_has_a_sample():
    assert {re.search(r"(\w+)\.py", command)[1] for command in SAMPLES} == set(PROGRAMS)


@pytest.mark.parametrize("command", SAMPLES)
def test_a_sample_is_a_real_run(command):
    dialogue, _ = split_screen(SAMPLES[command])
    shell = ["sh", "-c", command.replace("python", shlex.quote(sys.executable))]
    assert converse(shell, dialogue) == SAMPLES[command]


def test_every_function_that_is_named_exists():
    names = re.findall(rf"`({'|'.join(MODULES)})\.(?!py\b)(\w+)", README)
    assert names
    for module, name in names:
        assert callable(getattr(importlib.import_module(module), name))


def test_every_test_that_is_named_exists():
    sources = [path.read_text(encoding="utf-8") for path in ROOT.glob("tests/*/test_*.py")]
    tests = {function.name for source in sources for function in functions_in(source)}
    named = set(re.findall(r"`(test_\w+)`", README))
    assert named and named - tests == set()


def calls_in_code(program, caller):
    """Return every (caller, called) pair from this function down, stopping at the extras."""
    functions = {node.name: node for node in functions_in(source_of(program))}
    if caller not in above_the_fold(program):
        return set()
    calls = [node for node in ast.walk(functions[caller]) if isinstance(node, ast.Call)]
    pairs = set()
    for called in {ast.unparse(call.func) for call in calls} & functions.keys():
        pairs |= {(caller, called)} | calls_in_code(program, called)
    return pairs


def chart_entries(chart):
    """Yield (caller, name, the rest of the line) for each function in the chart."""
    path = [None]
    for line in chart.splitlines():
        entry = line.lstrip("│├└─ ")
        depth = (len(line) - len(entry)) // 3
        name, rest = re.fullmatch(r"(\w+)(.*)", entry).groups()
        yield path[depth], name, rest
        path[depth + 1 :] = [name]


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_chart_shows_the_calls_that_the_code_makes(program):
    drawn = {(caller, name) for caller, name, _ in chart_entries(CHARTS[program]) if caller}
    assert drawn == calls_in_code(program, "main")


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_chart_shows_what_goes_down_and_what_comes_back(program):
    functions = {node.name: node for node in functions_in(source_of(program))}
    seen = set()
    for _, name, rest in chart_entries(CHARTS[program]):
        if name in seen:
            assert rest == ", as above"
            continue
        seen.add(name)
        assert rest.endswith(", an extra") == (name not in above_the_fold(program))
        down, arrow, _ = rest.removesuffix(", an extra").partition(" -> ")
        assert down == f"({', '.join(parameter.arg for parameter in functions[name].args.args)})"
        assert bool(arrow) == (ast.unparse(functions[name].returns) != "None")


def test_the_odds_are_the_exact_ones():
    odds = README.partition("## Odds and speed")[2]
    due = [f"{float(chance):.2%}" for chance in exact.result_chances()]
    due.append(f"${float(exact.mean(lambda balance: balance)):.2f}")
    assert re.findall(r"[\d.]+%|\$\d+\.\d\d", odds) == due


def test_the_graders_example_does_what_its_comments_say():
    example = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]
    printed = good_run([sys.executable, "-c", example])
    seed_7 = good_run(python("craps_sim.py --seed 7"))
    assert printed.startswith(seed_7)
    assert re.findall(r"The roll is (\d+)", printed.removeprefix(seed_7)) == ["7"] * 10
    assert face_counts(printed) == [0, 0, 0, 0, 0, 25]


def run_for_the_class(title):
    """Run one row of the teachers' table, and return what it prints and what to look for."""
    row = rf"\| {re.escape(title)} \| `python (.*?)`(?:, and bet (\d+))? \| `(.*?)` \|"
    command, bet, look_for = re.search(row, README).groups()
    return good_run(python(command), f"Ann\n{bet}\n".encode()), look_for


@pytest.mark.parametrize("title, final", [("A debt", -50), ("Exactly $0", 0), ("A tie", 1000)])
def test_a_seed_for_the_class_ends_as_promised(title, final):
    story, look_for = run_for_the_class(title)
    assert look_for in story and balances(story)[-1] == (final, 2000 - final)


def test_the_seed_for_a_long_point():
    story, look_for = run_for_the_class("A point of 35 rolls")
    wager = story.partition(look_for)[2].partition("\n\n")[0]
    assert wager.count("The roll is") == 35


def test_the_seed_for_going_broke_in_one_round():
    printed, look_for = run_for_the_class("Broke in one round")
    assert look_for in printed and re.findall(r"You now have (\S+)\.", printed) == ["$0"]
