"""tests/README.md maps what is there. It need not list what a teacher adds."""

import re

from make_lab import make_lab
from sources import ROOT

OURS = {"run.py", "make_lab.py", "grade.py", "benchmark.py", "conftest.py", "LABS.md"}
OURS |= {"rules", "support", "handout", "marking", "checks", "solutions", "transcripts"}


def test_the_map_names_each_part_and_says_which_a_lab_carries(tmp_path):
    text = (ROOT / "tests" / "README.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([\w.]+)/?` \| (\w*) ?\|", text, re.MULTILINE))
    there = {path.name for path in (ROOT / "tests").iterdir()}
    assert OURS <= rows.keys() <= there
    make_lab(tmp_path, [])
    carried = {name for name, in_a_lab in rows.items() if in_a_lab == "yes"}
    assert carried == {path.name for path in (tmp_path / "tests").iterdir()}
