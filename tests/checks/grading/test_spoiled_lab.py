"""A lab in which an answer has been written gives no sheet, since that would lack a column."""

import os

import pytest

from labs import FORMATS, OWN_WORK, refusal, released_lab, write_files
from make_lab import FIRST_SET, make_lab
from marking.faults import CannotMark
from marking.lab import read_lab

ASKS_FOR = "the handout asks for casino.ask_bet, which is not empty"
STILL_EMPTY = ["craps_sim.choose_bet", "craps_sim.shoot_for_point"]


@pytest.fixture
def spoiled(tmp_path):
    """Give the default lab, with a student's casino.py copied into it."""
    make_lab(tmp_path / "lab", FIRST_SET)
    write_files(tmp_path, {"lab/casino.py": OWN_WORK})
    return tmp_path / "lab"


def test_it_gets_one_line_and_no_sheet(spoiled, tmp_path):
    write_files(tmp_path, {"class/ann/casino.py": OWN_WORK})
    line = refusal(tmp_path, "lab", "class")
    assert ASKS_FOR in line
    assert line.endswith(f"Empty it again, or take it off the list in lab{os.sep}README.md.")


def test_a_function_that_is_taken_off_the_list_is_given(spoiled):
    handout = (spoiled / "README.md").read_text(encoding="utf-8")
    for name in ["casino.ask_bet", "casino.shoot_for_point"]:
        handout = handout.replace(f"- `{name}`\n", "")
    write_files(spoiled, {"README.md": handout})
    assert read_lab(spoiled).marked == STILL_EMPTY


@pytest.mark.parametrize("number", FORMATS)
def test_a_lab_of_any_format_is_refused(tmp_path, number):
    write_files(released_lab(tmp_path, number), {"casino.py": OWN_WORK})
    with pytest.raises(CannotMark, match=ASKS_FOR):
        read_lab(tmp_path)


def test_a_function_is_named_even_if_none_is_left_empty(tmp_path):
    make_lab(tmp_path, ["casino.ask_bet"])
    write_files(tmp_path, {"casino.py": OWN_WORK})
    with pytest.raises(CannotMark, match=ASKS_FOR):
        read_lab(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_the_list_is_found_in_a_handout_that_a_teacher_has_edited(spoiled, encoding):
    handout = (spoiled / "README.md").read_text(encoding="utf-8")
    edited = handout.replace("Write these functions.", "Für Freitag:").replace("\n", " \r\n")
    write_files(spoiled, {"README.md": edited.encode(encoding)})
    with pytest.raises(CannotMark, match=ASKS_FOR):
        read_lab(spoiled)


@pytest.mark.parametrize(
    "handout", ["Write `casino.ask_bet`.", "These help:\n\n- `common.ask`\n- `common.roll_two`\n"]
)
def test_with_no_such_list_the_empty_functions_are_marked(spoiled, handout):
    write_files(spoiled, {"README.md": handout})
    assert read_lab(spoiled).marked == STILL_EMPTY


def test_so_they_are_with_no_handout(spoiled):
    (spoiled / "README.md").unlink()
    assert read_lab(spoiled).marked == STILL_EMPTY
