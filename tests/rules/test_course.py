"""The course rules, which are part of the grade."""

import pytest

from course_rules import faults
from sources import MODULES, source_of


@pytest.mark.parametrize("module", MODULES)
def test_the_source_obeys_the_course_rules(module):
    broken = faults(f"{module}.py", source_of(module))
    if broken:
        pytest.fail("\n".join(broken), pytrace=False)
