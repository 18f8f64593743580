"""A class in another layout is refused, and what may spoil a sheet gets a warning."""

import pytest

from labs import OWN_WORK, changed, quick_lab, write_files
from make_lab import emptied, make_lab
from marking.doubts import LAYOUTS, check_layout, doubts_about
from marking.faults import CannotMark
from marking.hand_ins import find_hand_ins
from marking.lab import read_lab

MARKED = ["casino.ask_bet", "casino.verdict"]
ADDED_WORDS = ["LATE", "copy", "old", "new", "final", "resubmission", "v2"]
DATE = "Oct 3, 2026 915 AM"
BLACKBOARD = "Lab_3_{}_attempt_2026-10-01-09-30-00_casino.py"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return read_lab(quick_lab(tmp_path_factory.mktemp("lab"), MARKED, []))


def warnings_for(lab, folder, files):
    write_files(folder, files)
    hand_ins, strays = find_hand_ins(folder)
    check_layout(lab, folder, hand_ins, strays)
    return doubts_about(lab, hand_ins, strays)


@pytest.mark.parametrize(
    "names, cause",
    [
        (["all/ann/casino.py", "all/bo/lab/casino.py"], "several students' work."),
        (["a/ann/casino.py", "a/bo/casino.py", "b/cy/casino.py", "b/di/casino.py"], "work."),
        (["lab_1001_casino.py", "lab_1002_casino.py"], "several students' work."),
        (["all/ann_12_345_casino.py"], "has no hand-in with casino.py."),
        ([BLACKBOARD.format("ann")], "_casino.py is."),
        ([BLACKBOARD.format("1001")], "has no hand-in with casino.py."),
        (["Ann Lee_71_assignsubmission_file_casino.py", "bo/casino.py"], "_casino.py is."),
        (["ann/lab.zip", "bo_1_2_lab.zip"], "Are they still zipped?"),
        (["all/ann.zip", "all/bo.zip"], "Are they still zipped?"),
        (["ann/dice_stats.py", "bo/dice_stats.py"], "Is this their lab?"),
    ],
)
def test_any_other_layout_is_refused_and_the_two_are_named(lab, tmp_path, names, cause):
    with pytest.raises(CannotMark) as refusal:
        warnings_for(lab, tmp_path, dict.fromkeys(names, OWN_WORK))
    assert str(refusal.value).endswith(f"{cause} {LAYOUTS}")


@pytest.mark.parametrize("spare", ["work/old/casino.py", "work/casino (1).py"])
def test_one_students_spare_copies_are_no_other_layout(lab, tmp_path, spare):
    files = {"ann/lab/casino.py": emptied("casino", MARKED), "ann/work/casino.py": OWN_WORK}
    assert warnings_for(lab, tmp_path, {**files, f"ann/{spare}": OWN_WORK}) == []


def test_one_folder_that_may_hold_two_students_does_not_stop_the_rest(lab, tmp_path):
    names = ["ann/casino.py", "late/bo/casino.py", "late/cy/casino.py"]
    (warning,) = warnings_for(lab, tmp_path, dict.fromkeys(names, OWN_WORK))
    assert warning == "One row, though it may be several students' work: late"


def test_a_function_that_everybody_was_given_is_a_sign_of_the_wrong_lab(lab, tmp_path):
    files = {
        "ann/casino.py": changed("casino", "Return the praise", "Give the praise"),
        "bo/casino.py": changed("casino", "bet < 0", "0 > bet"),
        "cy/casino.py": "A syntax error.",
        "di/notes.txt": "",
    }
    (warning,) = warnings_for(lab, tmp_path, files)
    assert "the right lab?" in warning and warning.endswith("word for word: casino.verdict")
    assert warnings_for(lab, tmp_path, {"ed/casino.py": emptied("casino", MARKED)}) == []


def test_a_teachers_test_outside_the_rules_is_said_not_to_count(tmp_path):
    make_lab(tmp_path / "lab", MARKED)
    write_files(tmp_path / "lab", {"tests/test_mine.py": "", "tests/rules/more/test_more.py": ""})
    lab = read_lab(tmp_path / "lab")
    (warning,) = warnings_for(lab, tmp_path / "class", {"ann/casino.py": OWN_WORK})
    assert warning.startswith("Not counted") and warning.endswith("test_mine.py")


@pytest.mark.parametrize(
    "one, other, may_be_one",
    [
        ("kim_13_347_1_casino.py", "kim_13_348_2_casino.py", True),
        ("Zoë Lee/casino.py", "zoelee_13_347_casino.py", True),
        ("kim (1)/casino.py", "kim - Copy(2)/casino.py", True),
        *[("kim/casino.py", f"kim {word}/casino.py", True) for word in ADDED_WORDS],
        (f"4101-77 - Kim - {DATE}/casino.py", "4101-77 - Kim - 4 okt 2026 - 23.02/casino.py", True),
        (f"4101-77 - Kim - {DATE}/casino.py", f"4102-77 - Kim - {DATE}/casino.py", False),
        ("kim/casino.py", "kím/casino.py", True),
        ("kim/casino.py", "kim_20481/casino.py", True),
        ("kim/casino.py", "kim_part_2/notes.txt", True),
        ("Kim_7_assignsubmission_file/casino.py", "Kim_7_assignsubmission_onlinetext/a", True),
        ("Kim_7_assignsubmission_file/casino.py", "Kim_8_assignsubmission_file/a", False),
        ("team_1_11_21_casino.py", "team_2_12_22_casino.py", False),
        ("li_12_345_casino.py", "li_13_346_casino.py", False),
        ("ann/casino.py", "ann lee/casino.py", False),
        ("sam 2026-03-03/casino.py", "sam 2026-03-05/casino.py", False),
        ("pc1/casino.py", "pc10/notes.txt", False),
    ],
)
def test_two_rows_that_may_be_one_student_are_named(lab, tmp_path, one, other, may_be_one):
    warnings = warnings_for(lab, tmp_path, {one: OWN_WORK, other: OWN_WORK})
    rows = ", ".join(hand_in.student for hand_in in find_hand_ins(tmp_path)[0])
    assert warnings == [f"Two rows, though it may be one student: {rows}"] * may_be_one
