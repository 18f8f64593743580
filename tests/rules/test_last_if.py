"""A program starts at its last if. These tests can see what stands below that, but a run cannot."""

import pytest

from last_if import stranded_in
from sources import PROGRAMS, source_of


@pytest.mark.parametrize("program", PROGRAMS)
def test_no_def_or_import_stands_below_the_last_if(program):
    for stranded in stranded_in(f"{program}.py", source_of(program)):
        pytest.fail(stranded.message, pytrace=False)
