"""Settings for pytest that pyproject.toml cannot hold."""

import pytest

# Explain a failed assert in the helpers, as in a test.
pytest.register_assert_rewrite("helpers", "processes")

collect_ignore = ["benchmark.py", "run.py", "solutions"]  # Scripts, which are not to be imported.


def pytest_collection_modifyitems(items):
    """Run tests/rules first, small parts before wholes, so that the first failure is the cause."""
    first = ["test_dice", "test_questions", "test_dice_stats", "test_craps_sim", "test_casino"]
    places = {name: place for place, name in enumerate(first)}
    items.sort(key=lambda item: places.get(item.path.stem, len(first)))
