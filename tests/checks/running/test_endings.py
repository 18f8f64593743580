"""Each way that a run can end, on real processes with real pipes and signals."""

import itertools
import os
import sys
from random import Random
from unittest.mock import patch

import pytest

import casino
import dice_stats
from helpers import AGAIN, BET, NAME, ROLLS, WAIT, output_of
from processes import (
    PATIENCE,
    environment,
    good_run,
    interrupt,
    linux_only,
    posix_only,
    python,
    read_from,
    run,
    started,
)
from sources import PROGRAMS

CASINO = python("casino.py --seed 14127")  # Rolls a 7, then 8, 12, 5, 7.
NEVER_AHEAD = "\nAnn, you broke even.\nYou were never ahead. The house thanks you!\nGood-bye.\n"
AT_BEST = "\nAnn, you won $50.\nCongratulations! You quit at your best, $50 ahead.\nGood-bye.\n"


def test_input_that_ends_between_rounds_is_quitting():
    assert good_run(CASINO, b"Ann\n").endswith(BET + NEVER_AHEAD)
    assert good_run(CASINO, b"Ann\n50\n").endswith(AGAIN + AT_BEST)


def test_input_that_ends_in_a_round_has_it_rolled_to_its_end():
    played_out = good_run(CASINO, b"Ann\n50\ny\n250\n\n\n\nn\n")
    assert good_run(CASINO, b"Ann\n50\ny\n250\n") == played_out
    assert "Ann, you won $500." in good_run(python("casino.py --seed 210"), b"Ann\n500\n")


@pytest.mark.parametrize(
    "program, typed",
    [("casino.py", b""), ("casino.py", b"\n"), ("dice_stats.py", b""), ("dice_stats.py", b"0\n")],
)
def test_input_that_ends_anywhere_else_is_one_line_and_status_1(program, typed):
    finished = run(python(program), typed)
    assert finished.returncode == 1
    assert finished.stderr.splitlines() == [b"The input ended before the question was answered."]


@posix_only
def test_ctrl_c_in_a_round_loses_the_bet():
    assert interrupt(CASINO, b"Ann\n50\ny\n250\n", WAIT) == (
        "\nYou walked out in the middle of a round and lost your $250 bet.\n"
        "\nAnn, you lost $200.\nAt your best you were $50 ahead. You should have quit then!\n"
        "Good-bye.\n"
    )


@posix_only
def test_ctrl_c_at_a_question_costs_nothing():
    assert interrupt(CASINO, b"Ann\n", BET) == NEVER_AHEAD
    assert interrupt(CASINO, b"Ann\n50\n", AGAIN) == AT_BEST
    assert interrupt(CASINO, b"", NAME) == ""
    assert interrupt(python("dice_stats.py"), b"", ROLLS) == ""


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_reader_that_goes_away_is_met_with_silence(program):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as unread:
        finished = run(python(f"{program}.py"), b"50\n50\n", stdout=unread)
    assert (finished.returncode, finished.stderr) == (0, b"")


@posix_only
def test_a_reader_that_goes_away_in_mid_game_is_met_with_silence():
    with started(CASINO) as process:
        process.stdin.write(b"Ann\n")
        read_from(process, process.stdout, until=BET)
        process.stdout.close()
        process.stdin.write(b"50\n")
        assert read_from(process, process.stderr) == ""
        assert process.wait(PATIENCE) == 0


def run_with_a_failing_write(platform, error):
    script = (
        "import errno, sys, craps_sim\n"
        "def write(text):\n"
        f"    sys.platform = {platform!r}\n"  # Any sooner would mislead argparse.
        f"    raise OSError(errno.{error}, 'The cause')\n"
        "sys.stdout.write = write\n"
        "craps_sim.command()"
    )
    return run([sys.executable, "-c", script])


def test_einval_on_windows_is_a_closed_pipe():
    finished = run_with_a_failing_write("win32", "EINVAL")
    assert (finished.returncode, finished.stderr) == (0, b"")


@pytest.mark.parametrize(
    "platform, error",
    [
        ("win32", "EIO"),
        ("win32", "ENOSPC"),
        ("linux", "EINVAL"),
        ("linux", "EIO"),
        ("linux", "ENOSPC"),
    ],
)
def test_any_other_failed_write_is_one_line_and_status_1(platform, error):
    finished = run_with_a_failing_write(platform, error)
    assert finished.returncode == 1
    assert finished.stderr.splitlines() == [b"Input or output failed: The cause."]


@linux_only
@pytest.mark.parametrize("command", ["craps_sim.py", "casino.py", "dice_stats.py", "casino.py -h"])
def test_a_full_disk_is_one_line_and_status_1(command):
    with open("/dev/full", "wb") as full:
        finished = run(python(command), b"50\n50\n", stdout=full)
    assert finished.returncode == 1
    assert finished.stderr == b"Input or output failed: No space left on device.\n"


@posix_only
def test_input_that_cannot_be_read_is_one_line_and_status_1():
    with open(os.devnull, "wb") as write_only:  # What nohup puts in place of the keyboard.
        finished = run(CASINO, None, stdin=write_only)
    assert finished.returncode == 1
    assert finished.stderr == b"Input or output failed: Bad file descriptor.\n"


@pytest.mark.parametrize(
    "mistake, error",
    [
        ("open('scores.txt')", b"FileNotFoundError"),
        ("open('')", b"Error: [Errno"),
        ("print(1, file=open('common.py'))", b"UnsupportedOperation"),
        ("raise OSError('mine')", b"OSError: mine"),
        ("'#' * 2**62", b"MemoryError"),
        ("1 / 0", b"ZeroDivisionError"),
    ],
)
def test_a_learners_own_fault_shows_its_traceback(mistake, error):
    script = f"import common\nwith common.clean_run(): print('Hi'); {mistake}"
    finished = run([sys.executable, "-c", script])
    assert (finished.returncode, finished.stdout.strip()) == (1, b"Hi")
    assert finished.stderr.startswith(b"Traceback")
    assert error in finished.stderr.splitlines()[-1]


@pytest.mark.parametrize("program", [casino, dice_stats])
def test_an_imported_main_lets_the_end_of_input_through(program):
    with pytest.raises(EOFError):
        output_of(program.main)


@pytest.mark.parametrize("bet", ["20", "500"])
def test_an_imported_main_lets_ctrl_c_through(bet, capsys):
    with patch("common.read_line", side_effect=["Ann", bet, KeyboardInterrupt]):
        with pytest.raises(KeyboardInterrupt):
            casino.main(seed=210)  # Rolls an 8, and waits.
    assert f"lost your ${bet} bet.\n\nAnn, you lost ${bet}.\n" in capsys.readouterr().out


@pytest.mark.parametrize("program", PROGRAMS)
def test_an_imported_main_leaves_the_streams_alone(program):
    script = (
        f"import sys, {program}; {program}.main(); print(sys.stdin.encoding, sys.stdout.encoding)"
    )
    settings = environment(PYTHONIOENCODING="cp1252")
    printed = good_run([sys.executable, "-c", script], b"50\n50\n", env=settings)
    assert printed.endswith("cp1252 cp1252\n")


def closing_lines_after_ctrl_c(moment, capsys):
    """Win $50 with a Ctrl-C before play_game's nth line. Return None if it has no such line."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == moment:
            raise KeyboardInterrupt
        return trace if frame.f_code is casino.play_game.__code__ else None

    debugger = sys.gettrace()
    with patch("common.read_line", side_effect=["50", "n"]):
        sys.settrace(trace)
        try:
            casino.play_game(Random(14127), "Ann", 500, pause=False)
        except KeyboardInterrupt:
            return capsys.readouterr().out
        finally:
            sys.settrace(debugger)
    return None


def test_ctrl_c_at_any_moment_never_gives_a_best_below_the_winnings(capsys):
    wins = 0
    for moment in itertools.count():
        printed = closing_lines_after_ctrl_c(moment, capsys)
        if printed is None:
            break
        if "Ann, you won" in printed:
            wins += 1
            assert printed.endswith(AT_BEST)
    assert wins > 0
