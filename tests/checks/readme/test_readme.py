"""The README's commands, names, charts and figures are true, whatever the words around them."""

import ast
import re
import shlex
import sys
from collections import namedtuple

import pytest

import exact
from helpers import balances, face_counts
from processes import converse, good_run, python, split_screen
from sources import (
    MODULES,
    PROGRAMS,
    ROOT,
    above_the_fold,
    called_by,
    functions_in,
    read_source,
    source_of,
)

README = (ROOT / "README.md").read_text(encoding="utf-8")
SAMPLES = dict(re.findall(r"```console\n\$ (.*?)\n(.*?)```", README, re.DOTALL))
CHART_LINE = re.compile(r"^([│├└─ ]*)(\w+)(?:\((.*?)\))?( ->)?", re.MULTILINE)

Row = namedtuple("Row", ["depth", "name", "parameters", "has_arrow"])  # Of a chart.


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_has_samples_that_are_real_runs(program):
    commands = [command for command in SAMPLES if program in command]
    assert commands
    for command in commands:
        shell = ["sh", "-c", command.replace("python", shlex.quote(sys.executable))]
        assert converse(shell, split_screen(SAMPLES[command])[0]) == SAMPLES[command]


def code_blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def test_every_function_that_is_named_exists():
    for module in MODULES:
        known = {function.name for function in functions_in(source_of(module))}
        named = set(re.findall(rf"`{module}\.(\w+)", README)) - {"py"}
        assert named and named <= known


def test_every_test_that_is_named_exists():
    known = set()
    for path in ROOT.glob("tests/**/test_*.py"):
        known |= {function.name for function in functions_in(read_source(path))}
    named = set(re.findall(r"`(test_\w+)", README))
    assert named and named <= known


def chart_of(program, name, seen, depth=0):
    """Return the rows for this function and all that it calls. One that was seen is only named."""
    if name in seen:
        return [Row(depth, name, parameters="", has_arrow=False)]
    seen.add(name)
    functions = {node.name: node for node in functions_in(source_of(program))}
    parameters = ", ".join(parameter.arg for parameter in functions[name].args.args)
    returns_a_value = ast.unparse(functions[name].returns) != "None"
    rows = [Row(depth, name, parameters, has_arrow=returns_a_value)]
    if name in above_the_fold(program):
        for called in called_by(functions[name]):
            if called in functions:
                rows += chart_of(program, called, seen, depth + 1)
    return rows


def rows_in(chart):
    rows = []
    for tree, name, parameters, arrow in CHART_LINE.findall(chart):
        rows.append(Row(len(tree) // 3, name, parameters, has_arrow=arrow != ""))
    return rows


def test_the_charts_show_the_calls_that_the_code_makes():
    drawn = [rows_in(chart) for chart in code_blocks("text")]
    assert drawn == [chart_of(program, "main", seen=set()) for program in PROGRAMS]


def test_the_odds_are_the_exact_ones():
    due = [f"{float(chance):.2%}" for chance in exact.result_chances()]
    due.append(f"${float(exact.mean(lambda balance: balance)):.2f}")
    assert [figure for figure in due if figure not in README] == []


def test_the_graders_example_does_what_its_comments_say():
    (example,) = code_blocks("python")
    printed = good_run([sys.executable, "-c", example])
    seed_7 = good_run(python("craps_sim.py --seed 7"))
    assert printed.startswith(seed_7)
    assert re.findall(r"The roll is (\d+)", printed.removeprefix(seed_7)) == ["7"] * 10
    assert face_counts(printed) == [0, 0, 0, 0, 0, 25]


def seeds_for_the_class():
    """Return each row of the teachers' table by its command, so that its words may change."""
    rows = re.findall(r"^\| (.*) \| `python (.*?)`.*\| `(.*?)` \|$", README, re.MULTILINE)
    return {command: (title, look_for) for title, command, look_for in rows}


def shown_by(command):
    assert command in seeds_for_the_class()
    return good_run(python(command), b"Ann\n500\n")


def test_every_seed_for_the_class_shows_what_to_look_for():
    for command, (_, look_for) in seeds_for_the_class().items():
        assert look_for in shown_by(command)


@pytest.mark.parametrize("seed, final", [(13, -50), (4, 0), (9, 1000)])
def test_a_seed_for_the_class_ends_as_it_promises(seed, final):
    printed = shown_by(f"craps_sim.py --seed {seed}")
    assert balances(printed)[-1][0] == final


def test_the_seed_for_a_long_point_rolls_as_often_as_it_promises():
    command = "craps_sim.py --seed 114"
    title, wager = seeds_for_the_class()[command]
    told = shown_by(command).partition(wager)[2].partition("\n\n")[0]
    assert told.count("The roll is") == 35
    assert "35" in title.split()


def test_the_seed_for_going_broke_takes_one_round():
    printed = shown_by("casino.py --seed 2")
    assert re.findall(r"You now have (\S+)\.", printed) == ["$0"]
