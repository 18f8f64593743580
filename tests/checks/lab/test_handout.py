"""A lab's README.md holds what a student needs, and no answer."""

import ast
import re

import pytest

from handout.briefs import BRIEFS
from handout.write import handout, lines_in, section
from helpers import AGAIN, BET, HOW_MANY, NAME, WAIT
from labs import OUR_FILES, changed, first_failure, with_body, write_files
from make_lab import FIRST_SET, known_functions, make_lab
from processes import run_tests
from sources import MODULES, PROGRAMS, above_the_fold, source_of

NO_STUDENT_NEEDS = [200, 1_000_000]  # The longest answer, and the step of a long run's progress.


def block_after(title, text):
    found = re.search(rf"{title}.*\n\n```text\n((?:.*\n)*?)```", text)
    return found[1].splitlines() if found else []


def test_a_function_gets_its_exact_lines_a_sample_its_helpers_and_its_command():
    text = section("casino.shoot_for_point")
    assert block_after("Exact lines", text) == [
        "You rolled {roll} and will need to roll again.",
        "You rolled {roll} and win!!",
        "You rolled 7 and lost.",
    ]
    assert block_after("Samples", text)[-5:] == [
        "Call:    shoot_for_point(rng, point=9, pause=False)",
        "When:    the dice give 7",
        "Shows:",
        "You rolled 7 and lost.",
        "Returns: False",
    ]
    assert "`roll_again(rng, pause)`" in text
    assert text.endswith("`python tests/run.py tests/rules -k casino.shoot_for_point`")


def test_the_first_lab_is_told_its_helpers_its_rules_and_its_files():
    text = " ".join(handout(FIRST_SET).split())
    for needed in ["common.roll_two(rng)", "common.ask(", "common.whole_number(", "-k ask_bet"]:
        assert needed in text
    assert '`"%d %d" % (a, b)`, `a, b = 1, 2` and `except (A, B)`' in text
    assert "these cost all the functions in their file" in text
    assert "above that `if`: a forbidden import, or code outside a function" in text
    assert "write `except ValueError:` and not a bare `except:`" in text
    assert "a blank line included, ask again" in text
    assert 'Put nothing below `if __name__ == "__main__":`' in text
    assert "play once as a player would: `python craps_sim.py` and `python casino.py`." in text
    assert "Hand in `craps_sim.py` and `casino.py`" in text


@pytest.mark.parametrize("name", known_functions())
def test_every_function_has_a_sample_and_gives_no_line_of_its_code_away(name):
    module, short_name = name.split(".")
    text = section(name)
    assert f"Call:    {short_name}(" in text
    for node in ast.walk(above_the_fold(module)[short_name]):
        if isinstance(node, (ast.Assign, ast.Return, ast.Compare, ast.BinOp)):
            assert ast.unparse(node) not in text


@pytest.mark.parametrize("name", known_functions())
def test_each_number_that_a_function_needs_is_given_in_words(name):
    module, short_name = name.split(".")
    words = re.split("```|Functions that help", section(name))[0].replace(",", "")
    body = ast.Module(above_the_fold(module)[short_name].body, type_ignores=[])
    for node in ast.walk(body):
        is_a_number = isinstance(node, ast.Constant) and isinstance(node.value, int)
        if is_a_number and node.value > 6 and node.value not in NO_STUDENT_NEEDS:
            assert str(node.value) in re.findall(r"\d+", words)


def test_the_exact_lines_come_in_the_order_in_which_they_are_printed():
    assert block_after("Exact lines", section("dice_stats.ask_rolls")) == [
        "How many times would you like to roll the dice?",
        "This is an invalid number.",
        "The number of rolls should be equal to or greater than 1.",
        "Please enter again.",
    ]


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_main_is_told_where_to_get_its_rng(program):
    words = " ".join(section(f"{program}.main").split())
    assert "must get its `rng` from `common.choose_rng(seed)`" in words


def test_a_friendly_line_fails_as_the_handout_warns(tmp_path):
    assert "Print nothing else" in handout(FIRST_SET)
    friendly = changed("casino", "    print()\n", '    print(f"You have ${cash}.")\n')
    assert "but printed 'You have $500.'" in first_failure("casino.ask_bet", friendly, tmp_path)


ON_ITS_LINE = "return input(prompt)"
BELOW = "print(prompt); return input()"


def failure_with(reading, name, folder):
    """Test one of our functions, with every answer read in this way."""
    body = f'prompt = prompt.removesuffix("\\n"); {reading}'  # As the handout gives a prompt.
    source = with_body(source_of("common"), "read_line", body)
    return first_failure(name, source, folder, module="common")


@pytest.mark.parametrize(
    "name, sample, right, wrong",
    [
        ("common.ask", "Name: Mary Ann", ON_ITS_LINE, BELOW),
        ("casino.ask_bet", BET + "501", ON_ITS_LINE, BELOW),
        ("casino.ask_to_play_on", AGAIN + "Y", ON_ITS_LINE, BELOW),
        ("casino.play_game", AGAIN + "y", ON_ITS_LINE, BELOW),
        ("casino.main", NAME + "Ann", ON_ITS_LINE, BELOW),
        ("dice_stats.ask_rolls", HOW_MANY + "\n0", BELOW, ON_ITS_LINE),
        ("dice_stats.main", HOW_MANY + "\n60", BELOW, ON_ITS_LINE),
    ],
)
def test_an_answer_is_typed_where_its_sample_shows_it(tmp_path, name, sample, right, wrong):
    text = handout([name])
    assert "An answer is typed where the sample shows it." in text
    assert f"\n{sample}\n" in text
    assert failure_with(right, name, tmp_path) == ""
    assert failure_with(wrong, name, tmp_path).startswith(f"{name} should")


@pytest.mark.parametrize("reading", [ON_ITS_LINE, BELOW])
def test_the_wait_shows_no_answer_and_may_read_in_either_way(tmp_path, reading):
    assert block_after("Samples", section("casino.wait_for_enter"))[-1] == WAIT
    assert failure_with(reading, "casino.wait_for_enter", tmp_path) == ""


def test_an_answer_below_its_prompt_is_told_so(tmp_path):
    assert "on the same line as the prompt" in failure_with(BELOW, "casino.ask_bet", tmp_path)


def test_the_lines_of_our_extras_are_left_out():
    text = handout(known_functions())
    for line in ["You walked out", "too long", "Arrow keys", "should be at most"]:
        assert line not in text


def test_the_handout_follows_the_code(monkeypatch):
    source = changed("casino", "You rolled 7 and lost.", "Seven out.")
    monkeypatch.setattr("sources.source_of", lambda module: source)
    assert "Seven out." in block_after("Exact lines", section("casino.shoot_for_point"))


def test_the_wording_that_is_called_free_is_free(tmp_path):
    make_lab(tmp_path, [])
    for module in MODULES:
        source = source_of(module)
        for name, function in above_the_fold(module).items():
            for start in BRIEFS[module][name].free + BRIEFS[module][name].extras:
                assert any(line.startswith(start) for line in lines_in(function))
            for line in block_after("wording is free", section(f"{module}.{name}")):
                before_any_value = line.partition("{")[0]
                source = source.replace(before_any_value, before_any_value.upper())
        write_files(tmp_path, {f"{module}.py": source})
    assert "A BET CANNOT BE NEGATIVE." in (tmp_path / "casino.py").read_text()
    status, report = run_tests(tmp_path, *OUR_FILES)
    assert status == 0, report
