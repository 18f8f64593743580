"""Settings for pytest that pyproject.toml cannot hold."""

import os
import traceback
from unittest.mock import patch

import pytest

import guard

# Explain a failed assert in the helpers, as in a test.
pytest.register_assert_rewrite("helpers", "processes")

collect_ignore = ["benchmark.py", "make_lab.py", "run.py", "solutions"]  # Scripts, not tests.


def pytest_configure(config):
    """Run every test for a --junitxml file, unless the limit on failures is the user's own."""
    asked = " ".join([*config.invocation_params.args, os.environ.get("PYTEST_ADDOPTS", "")])
    if config.option.xmlpath and config.option.maxfail != 1 and "--maxfail" not in asked:  # 1: -x.
        config.option.maxfail = 0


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
