"""Labs of earlier formats are marked. Each zip holds the default lab, as it was written then."""

import zipfile
from pathlib import Path

import pytest

from labs import with_body, write_files
from processes import good_run, python, with_our_pytest
from sources import read_source

RIGHT_BET = "return int(math.sqrt(10000)) if shooter == 1 else 50 if balance2 < start else 150"


@pytest.mark.parametrize(
    "number, broken_rule",
    [(1, "no data structures beyond strings"), (2, "this is a list"), (3, "this is a list")],
)
def test_a_lab_of_an_earlier_format_is_marked(tmp_path, number, broken_rule):
    with zipfile.ZipFile(Path(__file__).with_name(f"format_{number}.zip")) as archive:
        archive.extractall(tmp_path / "lab")
    right = with_body(read_source(tmp_path / "lab" / "craps_sim.py"), "choose_bet", RIGHT_BET)
    wrong = with_body(read_source(tmp_path / "lab" / "casino.py"), "ask_bet", "return [0][0]")
    right = f"# coding: latin-1\n{right}import math"  # These labs had no rule about the last if.
    write_files(tmp_path, {"class/ann/craps_sim.py": right, "class/ann/casino.py": wrong})
    command = python("tests/grade.py lab class")
    header, ann = good_run(command, cwd=tmp_path, env=with_our_pytest()).splitlines()
    assert header == (
        "\ufeffstudent,craps_sim.choose_bet,craps_sim.shoot_for_point,"
        "casino.ask_bet,casino.shoot_for_point,total,notes"
    )
    assert ann.startswith("ann,1,0,0,0,1,")
    assert f"casino.py, line 13: {broken_rule}" in ann
