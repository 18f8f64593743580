"""Settings for pytest that pyproject.toml cannot hold.

They are not in conftest.py, whose hooks would miss the doctests of the four source files.
"""

import importlib
import os

import pytest

import guard
from def_lines import def_line
from failed_imports import failed_import
from run import remove_old_score
from sources import MODULES

# In tests/rules, small parts run before wholes, so that the first failure is the cause.
FIRST = ["course", "last_if", "common", "dice_stats", "craps_sim", "casino", "main"]


# Options that could give a false pass or a false score.


@pytest.hookimpl(tryfirst=True)  # Before pytest's own plugins read the options.
def pytest_configure(config):
    if config.option.xmlpath:
        remove_old_score(config.option.xmlpath)
        score_every_test(config)
    leave_no_test_out(config)


def score_every_test(config):
    """Run on to the end for a --junitxml file, unless the limit on failures is the user's own."""
    asked = " ".join([*config.invocation_params.args, os.environ.get("PYTEST_ADDOPTS", "")])
    stop_at_first = config.option.maxfail == 1  # This is how -x arrives.
    if not stop_at_first and "--maxfail" not in asked:
        config.option.maxfail = 0


def leave_no_test_out(config):
    """Make --sw and --lf start with the last failures, and then run the rest.

    Left to themselves they skip tests that an earlier run never reached, and report a pass.
    """
    option = config.option
    if config.getoption("stepwise_skip", False):  # --sw-skip goes past one failure.
        option.lf, option.maxfail = True, 2
    elif config.getoption("stepwise", False) or config.getoption("stepwise_reset", False):
        option.lf, option.maxfail = True, 1
    if config.getoption("lf", False):
        option.failedfirst = True
        option.lf = option.stepwise = option.stepwise_skip = option.stepwise_reset = False


# Importing the source files, which runs whatever stands at their left margin.


@pytest.hookimpl(hookwrapper=True)
def pytest_collection():
    with guard.no_endless_loop(), pytest.MonkeyPatch.context() as patch:
        patch.setattr("builtins.input", guard.refuse_question)
        yield


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    """Report exit() as any other error. From version 8 on, pytest would go down with it."""
    outcome = yield
    if outcome.excinfo and outcome.excinfo[0] is SystemExit:
        told = failed_import(outcome.excinfo[1])
        if told:
            outcome.force_result(pytest.CollectReport(collector.nodeid, "failed", told, []))


def pytest_exception_interact(call, report):
    if report.when == "collect":
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError):  # pytest's wrapping of the real one.
            error = error.__cause__ or error
        report.longrepr = failed_import(error) or report.longrepr


# Which tests run, and in what order.


def function_of(item):
    """Return the function that a test of tests/rules is marked with, such as casino.ask_bet."""
    mark = item.get_closest_marker("function")
    return mark.args[0] if mark else ""


@pytest.hookimpl(tryfirst=True)  # Before pytest applies -k.
def pytest_collection_modifyitems(config, items):
    items.sort(key=place_in_the_run)
    for item in items:
        item.extra_keyword_matches.add(function_of(item))
    keep_one_function(config, items)


def place_in_the_run(item):
    name = item.path.stem.removeprefix("test_")
    return FIRST.index(name) if name in FIRST else len(FIRST)


def keep_one_function(config, items):
    """If -k is just a function's name, leave out the other functions that have it in theirs."""
    wanted = config.option.keyword.strip()
    own, others = [], []
    for item in items:
        name = function_of(item)
        if name and wanted in [name, name.partition(".")[2]]:
            own.append(item)
        elif name:
            others.append(item)
    if own:
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]


# Running one test.


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    """Guard the doctests, as tests/rules/conftest.py guards its own folder."""
    if item.path.stem in MODULES:
        with guard.no_endless_loop():
            yield
    else:
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    name = function_of(item)
    module, _, function = name.partition(".")
    if name and not hasattr(importlib.import_module(module), function):
        pytest.fail(f"{name} is missing. Its def line is: {def_line(name)}", pytrace=False)
