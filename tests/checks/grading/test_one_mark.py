"""A trial holds the student's function and what it reaches, and every name keeps its meaning."""

import pytest

from labs import changed, handed_in, opened, quick_lab, with_body
from marking.judge import among_ours, judge, right_together
from marking.lab import read_lab
from sources import functions_in, source_of

NAME = "casino.ask_to_play_on"
HELPERS = """
def near(): return far()
def far(): return far()
def spare(): return far()
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return read_lab(quick_lab(tmp_path_factory.mktemp("lab"), [NAME, "casino.ask_bet"], []))


def helpers_on_trial(lab, body, margin=""):
    """Both files have the same three helpers. Return those that are left with their code."""
    casino = with_body(source_of("casino"), "ask_to_play_on", body)
    casino = with_body(casino, "ask_bet", "return spare() + common.spare()")
    theirs = {"casino": casino + HELPERS + margin, "common": source_of("common") + HELPERS}
    left = []
    for module, file in among_ours(lab, [NAME], theirs).items():
        for function in functions_in(file.text):
            if f"def {function.name}(): return" in file.text:
                left.append(f"{module}.{function.name}")
    return left


@pytest.mark.parametrize(
    "body, margin, reached",
    [
        ("return True", "", []),
        ("return near()", "", ["casino.near", "casino.far"]),
        ("return any(map(far, 'y'))", "", ["casino.far"]),
        ("near = 'y'; return near.far()", "", []),
        ("return common.near()", "", ["common.near", "common.far"]),
        ("return shared.far()", "import common as shared", ["common.far"]),
        ("return yes()", "from common import spare, far as yes", ["common.far"]),
        ("from common import far; return far()", "", ["common.far"]),
        ("return far()", "from common import *", ["casino.far", "common.far"]),
        ("return yes()", "def yes(check=far): pass", ["casino.far"]),
        ("return True", "if __name__ == '__main__': near()", []),
        ("return True", "START = far()", ["casino.far"]),
    ],
)
def test_a_helper_is_on_trial_only_if_it_is_reached(lab, body, margin, reached):
    assert helpers_on_trial(lab, body, margin) == reached


def test_a_helper_that_is_left_out_can_still_be_imported_and_hides_nothing_of_ours(lab):
    theirs = {
        "casino": source_of("casino") + "from common import spare",
        "common": source_of("common") + "def spare(): return []\ndef floor(x): return 9",
    }
    names = {}
    exec(among_ours(lab, [NAME], theirs)["common"].text, names)
    assert names["spare"]() is None
    assert names["floor"](1.5) == 1


def test_an_import_that_their_def_replaces_is_replaced_by_ours(lab):
    source = changed("casino", "import common", "from unittest import main\nimport common")
    names = {"__name__": "casino"}
    exec(among_ours(lab, [NAME], {"casino": source})["casino"].text, names)
    assert names["main"].__module__ == "casino"


def test_functions_that_pass_only_together_get_their_marks(tmp_path):
    names = ["craps_sim.is_broke", "craps_sim.game_goes_on"]
    lab = opened(quick_lab(tmp_path / "lab", names, ["test_craps_sim.py"]))
    source = changed("craps_sim", "return balance <= 0", "return int(balance <= 0)")
    source = source.replace("not is_broke(balance1)", "str(is_broke(balance1)) == '0'")
    ann = handed_in(tmp_path / "class", {"craps_sim.py": source})
    assert "should return True" in str(judge(lab, "craps_sim.game_goes_on", ann))
    assert right_together(lab, ann) == names
