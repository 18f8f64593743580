"""No way of running the tests reports a pass for code that was not tested."""

from xml.etree import ElementTree

import pytest

from labs import changed, quick_lab, write_files
from make_lab import make_lab
from processes import run_tests
from sources import ROOT, source_of


@pytest.mark.parametrize(
    "folder, arguments",
    [
        ("ann", ["../ours/tests/rules"]),
        ("ann/tests", []),
        ("ours", ["../ann/tests/rules"]),
        (".", ["ann/casino.py::casino.verdict"]),
    ],
)
def test_another_copy_is_refused_in_one_line(tmp_path, folder, arguments):
    make_lab(tmp_path / "ours", [])
    make_lab(tmp_path / "ann", [])
    score = tmp_path / "score.xml"
    score.write_text("All passed.")
    script = tmp_path / "ours" / "tests" / "run.py"
    status, report = run_tests(tmp_path / folder, *arguments, "--junitxml", score, script=script)
    assert status == 1
    assert len(report.splitlines()) == 1
    assert "ann is another copy" in report and "grade.py" in report
    assert not score.exists()


def test_a_students_command_is_refused_in_the_project(tmp_path):
    make_lab(tmp_path, ["casino.ask_bet"])
    status, report = run_tests(ROOT, "tests/rules", script=tmp_path / "tests" / "run.py")
    assert status == 1
    assert "grade.py" in report


@pytest.mark.parametrize("option", ["--sw", "--lf"])
def test_going_on_from_the_last_failure_skips_no_test(tmp_path, option):
    quick_lab(tmp_path, ["craps_sim.choose_bet"], ["test_craps_sim.py", "test_casino.py"])
    write_files(tmp_path, {"casino.py": changed("casino", "bet < 0", "bet < -100")})
    arguments = ["tests/rules", option, "-k", "choose_bet or ask_bet"]
    assert "choose_bet is still empty" in run_tests(tmp_path, *arguments)[1]
    write_files(tmp_path, {"craps_sim.py": source_of("craps_sim")})
    status, report = run_tests(tmp_path, *arguments)
    assert status == 1
    assert "ask_bet should ask again" in report


@pytest.mark.parametrize("limit, failures", [([], 5), (["-x"], 1), (["--maxfail=3"], 3)])
def test_a_junitxml_run_goes_on_to_the_end_unless_told_otherwise(tmp_path, limit, failures):
    make_lab(tmp_path, ["common.is_natural", "common.is_craps", "common.roll_two"])
    run_tests(tmp_path, "tests/rules/test_common.py", "--junitxml=grade.xml", *limit)
    assert len(ElementTree.parse(tmp_path / "grade.xml").findall(".//failure")) == failures
