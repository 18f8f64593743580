"""Settings for pytest that pyproject.toml cannot hold."""

import pytest

# Explain a failed assert in the helpers, as in a test.
pytest.register_assert_rewrite("helpers", "processes")

collect_ignore = ["benchmark.py", "run.py", "solutions"]  # Scripts, which are not to be imported.


def pytest_collection_modifyitems(items):
    """Run tests/rules first, as its failures are the ones that explain a wrong rule."""
    items.sort(key=lambda item: item.path.parent.name != "rules")
