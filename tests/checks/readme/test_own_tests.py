"""The samples of a teacher's own test, in tests/README.md, do what that page says."""

import re

import pytest

from handout.write import section
from labs import changed, handed_in, opened, quick_lab, write_files
from marking.judge import judge
from processes import python, run, run_tests, with_our_pytest
from sources import MODULES, ROOT, source_of

PAGE = (ROOT / "tests" / "README.md").read_text(encoding="utf-8")
SAMPLES = dict(re.findall(r"`LAB/(\S+)`:\n\n```python\n([^`]*)", PAGE))
NAMES = ["casino.ask_bet", "dice_stats.roll_and_count"]


@pytest.fixture
def folder(tmp_path):
    """Give a lab whose only tests are the samples."""
    quick_lab(tmp_path / "LAB", NAMES, tests=[])
    write_files(tmp_path / "LAB", SAMPLES)
    return tmp_path / "LAB"


@pytest.mark.parametrize(
    "name, old, new, told",
    [
        ("casino.ask_bet", "bet > cash", "False", "should ask again after the answer '1000000'"),
        ("dice_stats.roll_and_count", "sixes += 1", "fives += 1", "3 for face 6, not 0"),
    ],
)
def test_a_sample_catches_its_mistake(folder, tmp_path, name, old, new, told):
    module = name.partition(".")[0]
    hand_in = handed_in(tmp_path / "CLASS", {f"{module}.py": changed(module, old, new)})
    assert told in str(judge(opened(folder), name, hand_in))


@pytest.mark.parametrize("name", NAMES)
def test_the_handouts_command_for_one_function_finds_its_sample(folder, name):
    arguments = re.search(r"Test it: `python tests/run.py (.*)`", section(name))[1].split()
    status, report = run_tests(folder, *arguments)
    assert status == 1
    assert f"{name} is still empty" in report and "1 failed, 1 deselected" in report


def test_a_class_of_our_own_programs_gets_full_marks_and_the_question(folder, tmp_path):
    ours = {f"{module}.py": source_of(module) for module in MODULES}
    write_files(tmp_path / "CLASS" / "ours", ours)
    finished = run(python("tests/grade.py LAB CLASS"), cwd=tmp_path, env=with_our_pytest())
    assert finished.stdout.decode().splitlines()[1:] == ["ours,1,1,2,"]
    (line,) = finished.stderr.decode().splitlines()
    assert line.startswith("Is LAB the right lab?")
