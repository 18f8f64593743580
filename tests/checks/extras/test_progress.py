"""The percentage that a long run shows on stderr."""

import pytest

import common
import dice_stats
from helpers import ROLLS, output_of
from processes import (
    PATIENCE,
    IdleShell,
    converse,
    good_run,
    on_terminal,
    press_ctrl_c,
    python,
    read_from,
)


@pytest.mark.parametrize(
    "command, typed, shown",
    [
        ("dice_stats.py", b"1000000\n", ""),
        ("dice_stats.py", b"2000000\n", "  0%\r 50%\r    \r"),
        ("craps_sim.py --games 10000", b"", ""),
        ("craps_sim.py --games 10001", b"", "  0%\r 99%\r    \r"),
    ],
)
def test_only_a_long_run_shows_progress(command, typed, shown):
    with on_terminal(python(command), ["stderr"]) as (process, terminal):
        printed, _ = process.communicate(typed, PATIENCE)
        assert read_from(process, terminal) == shown
    assert b"STATISTICS" in printed


def test_progress_is_erased_before_the_table_and_never_goes_to_a_pipe():
    arguments = python("dice_stats.py --seed 1")
    table = good_run(arguments, b"1000001\n").removeprefix(ROLLS)
    screen = converse(arguments, [(ROLLS, "1000001\n")])
    # The last carriage return merges with the line end after it.
    assert screen.replace("\r\n", "\n") == f"{ROLLS}1000001\n  0%\r 99%\r    {table}"


@pytest.mark.parametrize(
    "command, typed, printed",
    [("dice_stats.py", b"100,000,000\n", ROLLS), ("craps_sim.py --games 1000000", b"", "")],
)
def test_ctrl_c_stops_a_long_run_with_no_table(command, typed, printed):
    with on_terminal(python(command), ["stderr"]) as (process, terminal):
        process.stdin.write(typed)
        read_from(process, terminal, until="%")
        assert press_ctrl_c(process) == (130, printed)
        assert "Traceback" not in read_from(process, terminal)


def test_idle_gets_no_progress(monkeypatch):
    shell = IdleShell()
    monkeypatch.setattr("sys.stderr", shell)
    assert "STATISTICS" in output_of(dice_stats.main, answers=[1_000_001])
    assert shell.getvalue() == ""


@pytest.mark.parametrize("total", [-1, 0, 1, 2, 3, 4, 6, 7])
def test_long_range_counts_as_range_does(total):
    assert list(common.long_range(total, step=3)) == list(range(total))
