"""Below its first line, a failure shows what a student needs, and little else."""

from labs import changed, first_failure, quick_lab, write_files
from processes import run_tests


def test_two_long_screens_show_the_lines_around_the_first_difference(tmp_path):
    source = changed("craps_sim", "{winner} collects", "{winner if wager != 4 else 9} collects")
    report = first_failure("craps_sim.play_game", source, tmp_path)
    due, shown = report.partition("The screen should show:")[2].split("The screen shows:")
    before = "The roll is 2. That is craps! Player 1 loses.\n    "
    after = "\n    Currently, Player 1 has $350"
    assert f"{before}Player 2 collects $100.{after}" in due
    assert f"{before}Player 9 collects $100.{after}" in shown
    assert "Wager 1:" not in report and "Wager 7:" not in report


def test_a_wrong_line_after_a_gap_is_shown_too(tmp_path):
    source = changed("craps_sim", "start = 1000", "start = 2000")
    shown = first_failure("craps_sim.main", source, tmp_path).partition("The screen shows:")[2]
    assert "Player 1 has $2100 and Player 2 has $1900." in shown


def test_single_dice_are_shown_as_faces_to_all_but_roll_die(tmp_path):
    report = first_failure("common.roll_two", changed("common", ") + roll", ") - roll"), tmp_path)
    assert "\nFaces: [2, 6]\n" in report and "Draws" not in report
    report = first_failure("common.roll_die", changed("common", "* 6) + 1", "* 6)"), tmp_path)
    assert "\nDraws: [0.000" in report and "Faces" not in report


def test_an_endless_recursion_gets_a_short_report(tmp_path):
    quick_lab(tmp_path, [], ["test_casino.py"])
    write_files(tmp_path, {"casino.py": changed("casino", "    print()", "    ask_bet(cash + 1)")})
    status, report = run_tests(tmp_path, "tests/rules", "-x", "-k", "ask_bet")
    assert status == 1
    assert "RecursionError" in report
    assert len(report.splitlines()) < 60
