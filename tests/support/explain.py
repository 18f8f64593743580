"""Word the failure of a scripted call, so that its first line names the earliest mistake.

Each function takes the game, a Script of scripted.py. Most return the rest of a sentence that
starts with the name of the function under test, or None if they have nothing to say.
"""

import difflib
import inspect
import linecache
import random
import re
import traceback
from collections import Counter

from def_lines import def_line
from guard import in_a_source_file, is_a_read_from_pytest
from helpers import AGAIN, BET, NAME, WAIT, face_for, rows_of
from rolling import how_to_roll
from sources import definitions_of, is_empty, read_source

USE_INPUT = "should read its answer with input()."
SHOULD_WAIT = f"should wait for Enter, with the prompt {WAIT!r}"


def report(game, symptom):
    """Tell the mistake, the call and its script, what is due, and what the screen shows."""
    mistake = wrong_def(game) or wrong_dice(game) or wrong_count(game) or wrong_screen(game)
    lines = [empty_callee(game) or f"{game.name} {mistake or symptom}"]
    if mistake and symptom.startswith(("crashed", "ended")):
        lines.append(f"Later it {symptom}")
    if game.arguments is not None:
        lines.append(f"Call: {game.name}({arguments_of(game)})")
    for kind, given in script_of(game).items():
        if given:
            lines.append(f"{kind}: {given}"[:200])
    if game.returns is not ...:
        lines.append(f"It should return: {game.returns!r}")
    return "\n".join(lines + both_screens(game))


def arguments_of(game):
    shown = []
    for name, value in game.arguments.items():
        shown.append(name if value is game else f"{name}={value!r}")
    return ", ".join(shown)


def script_of(game):
    """Return the dice and the answers. Only roll_die has to do with the draws behind the faces."""
    if game.name == "common.roll_die":
        return game.given
    faces = [face_for(draw) for draw in game.given["Draws"]]
    return {"Rolls": game.given["Rolls"], "Faces": faces, "Answers": game.given["Answers"]}


def both_screens(game):
    found = game.compare()
    shown = game.screen.splitlines()
    counted = [place for place, line in enumerate(shown) if game.tidy(line + "\n")]
    first_wrong = found.line_number
    if found.after_gap and nearest_to_due(found):
        first_wrong += found.rest.split("\n").index(nearest_to_due(found))
    lines = []
    if game.expected:
        lines += ["The screen should show:", *around(game.expected, found.place)]
    if shown:
        place = counted[first_wrong] if first_wrong < len(counted) else len(shown)
        lines += ["The screen shows:", *around(shown, place)]
    return lines


def around(lines, place):
    """Set the lines in. Of very many, keep only those around the place."""
    if len(lines) >= 30:
        start, end = max(place - 10, 0), place + 10
        kept = list(lines[start:end])
        if start > 0:
            kept.insert(0, ...)
        if end < len(lines):
            kept.append(...)
        lines = kept
    return ["    ..." if line is ... else f"    {line[:100]}" for line in lines]


def nearest_to_due(found):
    """Return the line on the rest of the screen that is most like the one that is due, or ""."""
    return "".join(difflib.get_close_matches(found.due or "", found.rest.split("\n"), n=1))


# Mistakes that were made before the call began, or that spoil all of it.


def empty_callee(game):
    """Return a whole sentence, if the call ran into another function that is still to write."""
    for code, module in game.called.items():
        name = f"{module}.{code.co_name}"
        if name != game.name and def_line(name):
            found = definitions_of(code.co_name, read_source(code.co_filename))
            if found and is_empty(found[-1]):
                return f"{name} is still empty. Write it first, since {game.name} needs it."
    return None


def wrong_def(game):
    source = read_source(inspect.getsourcefile(inspect.unwrap(game.function)))
    found = definitions_of(game.function.__name__, source)
    if len(found) > 1:
        places = f"at line {found[0].lineno} and line {found[-1].lineno}"
        return f"is defined twice, {places} of {game.function.__module__}.py. Delete one."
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
        return f"used the random module, and not rng. {how_to_roll(game.name)}"
    return None


def wrong_count(game):
    """Look at a table's counts first, since one that is wrong spoils every percentage."""
    rolled = Counter(script_of(game).get("Faces", []))
    rows = rows_of(game.screen)
    if not rolled or [face for face, _ in rows] != [1, 2, 3, 4, 5, 6]:
        return None
    if game.draws:
        return rolled_too_seldom(game)
    wrong = []
    for face, count in rows:
        if count != rolled[face]:
            wrong.append(f"{rolled[face]} for face {face}, not {count}")
    return f"should count {'; '.join(wrong)}." if wrong else None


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
    if len(game.draws) == len(game.given["Draws"]) + 2 * len(rolls):
        return f"never rolled. {how_to_roll(game.name)}"
    if not rolls:
        return f"rolled too few dice. This call needs {len(game.given['Draws'])}."
    if len(game.draws) % 2 == 1:
        return f"rolled one die, and not two. {how_to_roll(game.name)}"
    made = len(rolls) - len(game.draws) // 2
    return f"stopped after a roll of {rolls[made - 1]}, where it should roll again."


def misused_rng(game):
    return f"used rng in a way that would change the dice of a seed. {how_to_roll(game.name)}"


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
    if nearest_to_due(found):
        return f"should print {due!r}, not {nearest_to_due(found)!r}."
    return game.exit or f"should print {due!r}, but left that line out."


def exited(end):
    """Quote the line, which may call quit(), exit(), sys.exit() or any other of their kind."""
    line = "exit()"
    for frame, number in traceback.walk_tb(end.__traceback__):
        if in_a_source_file(frame):
            line = linecache.getline(frame.f_code.co_filename, number).strip()
    return f"ended the whole program, with {line!r}. To leave a function, use return."


def crashed(game, error):
    if is_a_read_from_pytest(error):
        return USE_INPUT
    just_asked = question_at(game, game.tidy(game.screen).count("\n") - 1)
    if just_asked and just_asked.answer is not None and is_to_blame(just_asked, error):
        return f"crashed on {last_answer(game)}, with {error!r}."
    return f"crashed with {error!r}."


def is_to_blame(question, error):
    """Say whether the error comes of what was typed, and would not follow any other answer."""
    answer = question.answer.strip().lower()
    if isinstance(error, ValueError):  # As from int("ten"), which quotes the answer.
        return answer in [text.strip() for text in re.findall("'(.*?)'", str(error).lower())]
    if isinstance(error, IndexError):  # As from answer[0].
        return answer == "" and "string index" in str(error)
    is_no_number = not answer.removeprefix("-").isdigit()  # So whole_number gives None.
    return question.prompt == BET and is_no_number and "NoneType" in str(error)
