"""Word the failure of a scripted call, so that its first line names the earliest mistake.

Each function takes the game, a Script of scripted.py. Most return the rest of a sentence that
starts with the name of the function under test, or None if they have nothing to say.
"""

import difflib
import inspect
import random
import re

from def_lines import def_line
from helpers import AGAIN, BET, NAME, WAIT
from sources import definitions_of, is_empty, read_source

USE_RNG = "Roll with rng, as in common.roll_two(rng). Only roll_die draws, with rng.random()."
USE_SEED = "should get its rng from common.choose_rng(seed)"
SHOULD_WAIT = f"should wait for Enter, with the prompt {WAIT!r}"


def report(game, symptom):
    """Tell the mistake, the call and its script, what is due, and what the screen shows."""
    mistake = wrong_def(game) or wrong_dice(game) or wrong_screen(game) or wrong_seed(game)
    lines = [f"{game.name} {mistake or symptom}"]
    if mistake and symptom.startswith("crashed"):
        lines.append(f"Later it {symptom}")
    if game.arguments is not None:
        lines.append(f"Call: {game.name}({arguments_of(game)})")
    for kind, given in game.given.items():
        if given:
            lines.append(f"{kind}: {given}"[:200])
    if game.returns is not ...:
        lines.append(f"It should return: {game.returns!r}")
    if game.expected:
        lines += ["The screen should show:", *indented(game.expected)]
    if game.screen:
        lines += ["The screen shows:", *indented(game.screen.splitlines())]
    return "\n".join(lines)


def arguments_of(game):
    shown = []
    for name, value in game.arguments.items():
        shown.append(name if value is game else f"{name}={value!r}")
    return ", ".join(shown)


def indented(lines):
    """Set the lines in, and leave out the middle of very many."""
    if len(lines) >= 30:
        lines = [*lines[:10], ..., *lines[-10:]]
    return ["    ..." if line is ... else f"    {line[:100]}" for line in lines]


# Mistakes that were made before the call began, or that spoil all of it.


def wrong_def(game):
    source = read_source(inspect.getsourcefile(inspect.unwrap(game.function)))
    found = definitions_of(game.function.__name__, source)
    if len(found) > 1:
        places = f"at line {found[0].lineno} and line {found[-1].lineno}"
        return f"is defined twice, {places} of {game.function.__module__}.py. The last one counts."
    due = def_line(game.name)
    if due and (game.arguments is None or parameters_have_moved(game.function, due)):
        return f"must keep its def line, which is: {due}"
    if found and is_empty(found[0]):
        return "is still empty."
    return None


def parameters_have_moved(function, due_line):
    now = list(inspect.signature(function).parameters)
    for place, name in enumerate(re.findall(r"(\w+): ", due_line)):
        if name in now and now.index(name) != place:
            return True
    return False


def wrong_dice(game):
    has_rng = game in (game.arguments or {}).values()
    if has_rng and random.getstate() != game.random_state:
        return f"used the random module, and not rng.\n{USE_RNG}"
    return None


def wrong_seed(game):
    if game.function.__name__ != "main" or not (game.finished or game.questions):
        return None
    seed = game.arguments.get("seed")
    used_the_module = random.getstate() != game.random_state
    if seed is not None and used_the_module:
        return f"ignored its seed. It {USE_SEED}."
    if seed is None and not used_the_module and game.finished:
        return f"{USE_SEED}, so that with no seed, random.seed() sets the dice."
    return None


# The first line of the screen that is not as it should be.


def wrong_screen(game):
    found = game.compare()
    if found.fits or found.after_gap:
        return None
    line = found.rest.partition("\n")[0]
    question = question_at(game, found.line_number)
    if found.due is None:
        return one_line_too_many(game, found, line, question)
    if question is None and found.due.startswith(found.rest):
        return None  # Right so far, though it got no further.
    prompt = prompt_in(found.due)
    if prompt:
        return wrong_question(prompt, line, question)
    if question and question.prompt.strip() == found.due:
        return f"should print {found.due!r} as a line of its own, and then read the answer."
    if question:
        return f"should print {found.due!r}, but asked {question.prompt!r}."
    return f"should print {found.due!r}, not {line!r}."


def question_at(game, line_number):
    for question in game.questions:
        if question.line_number == line_number:
            return question
    return None


def prompt_in(line):
    for prompt in [NAME, BET, AGAIN, WAIT]:
        if line.startswith(prompt):
            return prompt
    return None


def one_line_too_many(game, found, line, question):
    if game.finished and game.returned is None and str(game.returns).strip() in found.rest:
        return f"printed {game.returns!r}, which it should return. Use return, and not print."
    if question_at(game, found.line_number - 1) and game.questions[-1].answer is None:
        return asked_too_often(game)
    if question:
        return f"asked {question.prompt!r}, where it should not wait for an answer."
    return f"printed {line!r}, where it should print nothing more."


def wrong_question(prompt, line, question):
    if prompt == WAIT and question:
        return f"{SHOULD_WAIT}, not {question.prompt!r}."
    if prompt == WAIT:
        return f"{SHOULD_WAIT}, before it prints {line!r}."
    if question:
        return f"should ask {prompt!r}, not {question.prompt!r}."
    if line == prompt.strip():
        return f"should read the answer on the same line as the prompt {prompt!r}."
    return f"should ask {prompt!r}, but printed {line!r}."


# Symptoms. Each is the mistake itself if nothing above came before it.


def last_answer(game):
    answers = [question.answer for question in game.questions if question.answer is not None]
    if not answers:
        return None
    return f"the answer {answers[-1]!r}" if answers[-1].strip() else "a blank line"


def asked_too_often(game):
    if last_answer(game):
        return f"should have taken {last_answer(game)}, but asked again."
    return f"asked {game.questions[-1].prompt!r}, where it should not wait for an answer."


def asked_too_seldom(game):
    if game.answers[0] == "" and WAIT in game.expected:
        return f"{SHOULD_WAIT}."
    if last_answer(game):
        return f"should ask again after {last_answer(game)}, but returned {game.returned!r}."
    prompt = prompt_in(game.compare().due or "")
    if prompt:
        return f"should ask {prompt!r}, and read the answer."
    return "should read an answer."


def rolled_too_often(game):
    rolls = game.given["Rolls"]
    if rolls:
        return f"rolled on after the {rolls[-1]}, which should have been its last roll."
    return f"rolled too many dice. This call needs {len(game.given['Draws'])}."


def rolled_too_seldom(game):
    rolls = game.given["Rolls"]
    if not rolls:
        return f"rolled too few dice. This call needs {len(game.given['Draws'])}."
    if len(game.draws) % 2 == 1:
        return "rolled one die, where it should roll two with common.roll_two(rng)."
    made = len(rolls) - len(game.draws) // 2
    if made == 0:
        return "never rolled. Roll with common.roll_two(rng)."
    return f"stopped after a roll of {rolls[made - 1]}, where it should roll again."


def left_out_a_line(game):
    found = game.compare()
    due = found.due or ""
    prompt = prompt_in(due)
    if prompt == WAIT:
        return f"{SHOULD_WAIT}."
    for question in game.questions:
        if prompt and question.line_number >= found.line_number:
            if not prompt_in(question.prompt + " "):
                return wrong_question(prompt, "", question)
    if isinstance(game.returned, str) and game.returned.strip() == due.strip():
        return f"returned {game.returned!r}, which it should print."
    nearest = difflib.get_close_matches(due, found.rest.split("\n"), n=1)
    if nearest:
        return f"should print {due!r}, not {nearest[0]!r}."
    return f"should print {due!r}, but left that line out."


def crashed(game, error):
    just_asked = question_at(game, game.tidy(game.screen).count("\n") - 1)
    if just_asked and last_answer(game):
        return f"crashed on {last_answer(game)}, with {error!r}."
    return f"crashed with {error!r}."
