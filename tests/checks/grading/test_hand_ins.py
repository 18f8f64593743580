"""Hand-ins are found as schools give them, and what cannot be placed is named."""

import pytest

from labs import write_files
from marking.hand_ins import find_hand_ins


def found_in(folder, *names):
    write_files(folder, dict.fromkeys(names, ""))
    return find_hand_ins(folder)


def test_a_folder_is_a_student_and_the_files_may_lie_at_any_depth(tmp_path):
    moodle = "Ann Lee_77_assignsubmission_file"
    (ann, bo), strays = found_in(tmp_path, f"{moodle}/casino.py", "bo/lab/work/Craps_Sim (1).py")
    assert (ann.student, ann.files) == (moodle, {"casino": [tmp_path / moodle / "casino.py"]})
    assert (bo.student, list(bo.files)) == ("bo", ["craps_sim"])
    assert strays == []


def test_a_loose_file_is_named_as_canvas_names_it(tmp_path):
    names = ["leeann_LATE_12_345_casino-1.py", "leeann_12_346_craps_sim.py", "bo_13_9_lab.zip"]
    (bo, ann), _ = found_in(tmp_path, *names)
    assert (ann.student, sorted(ann.files)) == ("leeann", ["casino", "craps_sim"])
    assert (bo.student, bo.files, bo.unused) == ("bo", {}, [tmp_path / "bo_13_9_lab.zip"])


@pytest.mark.parametrize(
    "name, student",
    [
        ("ann_12_345_casino-1-1.py", "ann"),
        ("ann_12_345_casino (1)-1.py", "ann"),
        ("ann_12_345_casino-3f2b8c1e-9d4a-4e7b-a1c5-0b6d2e8f7a91.py", "ann"),
        ("anon_aB3xZ_9001_casino.py", "anon_aB3xZ"),
        ("anon_12345_9001_casino.py", "anon_12345"),
        ("LATE_anon_Qw7Lp_9002_casino.py", "anon_Qw7Lp"),
        ("team_red_11_21_casino.py", "team_red"),
        ("team_2_11_21_casino.py", "team_2"),
        ("team_2_LATE_11_21_casino.py", "team_2"),
        ("kim_LATE_13_348_20481_casino.py", "kim"),
        ("ann_casino.py", "ann"),
    ],
)
def test_each_of_canvass_names_gives_the_student_and_the_file(tmp_path, name, student):
    (hand_in,), _ = found_in(tmp_path, name)
    assert (hand_in.student, hand_in.files) == (student, {"casino": [tmp_path / name]})


@pytest.mark.parametrize(
    "one, other, student",
    [
        ("kim_13_347_craps_sim.py", "kim_13_348_20481_casino.py", "kim"),
        ("kim_13_347_20481_craps_sim.py", "kim_13_348_20481_casino.py", "kim"),
        ("team_2_11_21_craps_sim.py", "team_2_11_22_casino.py", "team_2"),
        ("team_2_11_21_craps_sim.py", "team_2_11_22_20481_casino.py", "team_2"),
    ],
)
def test_a_number_in_front_of_a_files_name_makes_no_second_row(tmp_path, one, other, student):
    (hand_in,), _ = found_in(tmp_path, one, other)
    assert (hand_in.student, sorted(hand_in.files)) == (student, ["casino", "craps_sim"])


def test_two_students_of_one_name_get_a_row_each(tmp_path):
    hand_ins, _ = found_in(tmp_path, "li_12_345_casino.py", "li_13_346_casino.py", "bo_9_text.html")
    assert [hand_in.student for hand_in in hand_ins] == ["bo", "li_12", "li_13"]


def test_an_upload_that_is_unzipped_where_it_lies_is_still_its_students(tmp_path):
    (ann,), _ = found_in(tmp_path, "ann_12_345_lab.zip", "ann_12_345_lab/casino.py")
    assert (ann.student, list(ann.files)) == ("ann", ["casino"])


def test_a_loose_file_that_names_no_student_is_a_stray(tmp_path):
    names = ["ann.zip", "casino.py", "class_list.csv", "craps_sim.py"]
    hand_ins, strays = found_in(tmp_path, *names)
    assert (hand_ins, [path.name for path in strays]) == ([], names)


def test_hidden_files_are_passed_over(tmp_path):
    hidden = [".DS_Store", "__MACOSX/ann/._casino.py", "ann/.git/casino.py", "ann/Thumbs.db"]
    (ann,), strays = found_in(tmp_path, *hidden)
    assert (ann.files, ann.unused, strays) == ({}, [], [])


def test_a_file_of_another_name_is_not_taken_for_a_source_file(tmp_path):
    names = ["ann/test_casino.py", "ann/casino.py.txt", "ann/venv/pyvenv.cfg", "ann/venv/common.py"]
    (ann,), _ = found_in(tmp_path, *names, "ann/node_modules/gyp/common.py")
    assert ann.files == {}
    unused = [path.name for path in ann.unused]
    assert unused == ["casino.py.txt", "common.py", "test_casino.py", "venv"]


def test_students_come_in_the_order_of_the_alphabet(tmp_path):
    hand_ins, _ = found_in(tmp_path, "Zoë/a", "Émile/a", "Bo/a", "ann/a", "Eve/a")
    assert [hand_in.student for hand_in in hand_ins] == ["ann", "Bo", "Émile", "Eve", "Zoë"]
