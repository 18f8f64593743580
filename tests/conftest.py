"""Settings for pytest that pyproject.toml cannot hold."""

import os
import traceback
from unittest.mock import patch

import pytest

import guard
from run import remove_old_score

# Explain a failed assert in the helpers, as in a test.
pytest.register_assert_rewrite("helpers", "processes")

# Commands and their parts, which hold no test.
collect_ignore = ["benchmark.py", "grade.py", "make_lab.py", "marking", "run.py", "solutions"]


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
    elif config.getoption("stepwise", False):
        option.lf, option.maxfail = True, 1
    if config.getoption("lf", False):
        option.failedfirst = True
        option.lf = option.stepwise = option.stepwise_skip = False


@pytest.hookimpl(hookwrapper=True)
def pytest_collection():
    """Guard the import of the source files, which runs whatever stands at their left margin."""
    with guard.no_endless_loop(), patch("builtins.input", guard.refuse_question):
        yield


def pytest_exception_interact(call, report):
    """Show a syntax error as Python does, without the steps by which pytest imports a file."""
    if isinstance(error := call.excinfo.value.__cause__, SyntaxError):
        report.longrepr = "".join(traceback.format_exception_only(type(error), error))


def pytest_collection_modifyitems(items):
    """Run tests/rules first, small parts before wholes, so that the first failure is the cause."""
    first = ["course", "common", "dice_stats", "craps_sim", "casino", "main"]
    places = {f"test_{name}": place for place, name in enumerate(first)}
    items.sort(key=lambda item: places.get(item.path.stem, len(first)))
