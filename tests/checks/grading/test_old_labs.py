"""Labs of every format are marked. Each zip holds the default lab, as it was written then."""

import pytest

from labs import FORMATS, OWN_WORK, handed_in, opened, released_lab, with_body, write_files
from make_lab import emptied, known_functions
from marking.faults import OwnDoing
from marking.judge import judge
from processes import good_run, python, with_our_pytest
from sources import MODULES, read_source

RIGHT_BET = "return int(math.sqrt(10000)) if shooter == 1 else 50 if balance2 < start else 150"


@pytest.mark.parametrize("number", FORMATS)
def test_a_released_lab_is_marked(tmp_path, number):
    released_lab(tmp_path / "lab", number)
    right = with_body(read_source(tmp_path / "lab" / "craps_sim.py"), "choose_bet", RIGHT_BET)
    wrong = with_body(read_source(tmp_path / "lab" / "casino.py"), "ask_bet", "return [0][0]")
    above = "import math" if number == 4 else ""  # The others have no rule about the last if.
    right = f"# coding: latin-1\n{above}\n{right}import math"
    write_files(tmp_path, {"class/ann/craps_sim.py": right, "class/ann/casino.py": wrong})
    command = python("tests/grade.py lab class")
    header, ann = good_run(command, cwd=tmp_path, env=with_our_pytest()).splitlines()
    assert header == (
        "\ufeffstudent,craps_sim.choose_bet,craps_sim.shoot_for_point,"
        "casino.ask_bet,casino.shoot_for_point,total,notes"
    )
    assert ann.startswith("ann,1,0,0,0,1,")
    broken_rule = "no data structures beyond strings" if number == 1 else "this is a list"
    assert f"casino.py, line 13: {broken_rule}" in ann


@pytest.mark.parametrize("number", FORMATS)
def test_our_answers_pass_whichever_functions_a_released_lab_has_emptied(tmp_path, number):
    """If this fails, see the rule on released labs in tests/README.md."""
    released_lab(tmp_path, number)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sources.ROOT", tmp_path)  # Empty the lab's own files, and not today's.
        names = known_functions()
        write_files(tmp_path, {f"{module}.py": emptied(module, names) for module in MODULES})
    assert len(names) == 35
    assert opened(tmp_path).marked == names


@pytest.mark.parametrize("body", ["\n    pass", " pass", "\n    # Your turn.\n    ..."])
def test_a_lab_keeps_its_own_def_line_however_the_body_was_emptied(tmp_path, body):
    def_line = "def choose_bet(shooter: int, balance2: int, start: int = 1000) -> int:"
    source = read_source(released_lab(tmp_path, 4) / "craps_sim.py")
    with_pass = with_body(source, "choose_bet", "pass")
    rewritten = with_pass.replace(f"{def_line}\n    pass", def_line + body)
    assert def_line + body in rewritten
    write_files(tmp_path, {"craps_sim.py": rewritten})
    assert "craps_sim.choose_bet" in opened(tmp_path).marked  # Its tests leave out the start.


def change_in(path, old, new):
    source = read_source(path)
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("number", FORMATS)
def test_a_lab_is_marked_after_its_teacher_has_renamed_parameters(tmp_path, number):
    folder = released_lab(tmp_path / "lab", number)
    change_in(folder / "casino.py", "def ask_bet(cash", "def ask_bet(money")
    change_in(folder / "craps_sim.py", "def choose_bet(shooter", "def choose_bet(player")
    lab = opened(folder)
    hand_in = handed_in(tmp_path / "class", {"casino.py": OWN_WORK})
    path = tmp_path / "class" / "ann" / "casino.py"
    change_in(path, "cash", "money")
    assert judge(lab, "casino.ask_bet", hand_in) is None
    change_in(path, "bet > money", "bet >= money")
    assert isinstance(judge(lab, "casino.ask_bet", hand_in), OwnDoing)


def test_a_teacher_may_take_a_parameter_out(tmp_path):
    path = released_lab(tmp_path, 4) / "craps_sim.py"
    change_in(path, "balance2: int, start: int = 1000)", "balance2: int)")
    assert "craps_sim.choose_bet" in opened(tmp_path).marked


def test_a_teacher_may_add_a_parameter_and_pass_it(tmp_path):
    path = released_lab(tmp_path, 4) / "casino.py"
    change_in(path, "def ask_bet(cash: int)", "def ask_bet(cash: int, name: str = '')")
    change_in(path, "ask_bet(cash)", "ask_bet(cash, name)")
    assert "casino.ask_bet" in opened(tmp_path).marked
