"""What pytest needs to know of this folder."""

import pytest

pytest_plugins = ["plugin"]  # run.py loads it too, for a run that names only a source file.

# Explain a failed assert in the helpers, as in a test.
pytest.register_assert_rewrite("helpers", "labs", "processes")

# Looking for doctests imports a file. These have none, and the two named conftest would clash.
collect_ignore = ["conftest.py", "rules/conftest.py"]
collect_ignore += ["benchmark.py", "grade.py", "make_lab.py", "run.py"]
collect_ignore += ["handout", "marking", "solutions", "support"]
