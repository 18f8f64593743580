"""Check what can be checked where the wording is free."""

import re
from functools import lru_cache

__tracebackhide__ = True

TOTALS = {"7": "seven", "11": "eleven", "2": "two", "3": "three", "12": "twelve"}
THE_RULES = "in any words, 7 and 11 win, and 2, 3 and 12 lose"


@lru_cache
def tells_the_rules(text):
    """Look for each total that wins or loses. No test can judge the words around them."""
    text = re.sub(r"\b(two|2) dice", "", text.lower())
    words = re.findall(r"\d+|[a-z]+", text)
    return all(digits in words or word in words for digits, word in TOTALS.items())


def check_the_rules_are_shown(game):
    if not tells_the_rules(game.screen):
        game.fail(f"should show the rules: {THE_RULES}.")


def replies(game):
    """Return each answer but the last, with what comes between it and the next."""
    lines = game.tidy(game.screen).split("\n")
    return [
        (question.answer, "\n".join(lines[question.line_number + 1 : following.line_number + 1]))
        for question, following in zip(game.questions, game.questions[1:])
    ]


def check_each_r_shows_the_rules(game, requests=("R", "r")):
    for answer, reply in replies(game):
        if answer in requests and not tells_the_rules(reply):
            game.fail(f"should show the rules after the answer {answer!r}: {THE_RULES}.")


def slip_on_the_screen(game):
    """Name what no student means to show, or return None. What the test gave is no slip."""
    if "None" not in game.screen and "{" not in game.screen:
        return None
    given = str([game.given, game.expected, game.arguments])
    for line in game.screen.split("\n"):
        if line.strip() == "None" and "None" not in game.given["Answers"] + list(game.expected):
            return "printed 'None'. Call a function that prints without print() around it."
        for braces in re.findall(r"\$?\{[^{}]*\}", line):
            if braces not in given and was_meant_for_a_value(braces, game):
                return f"printed {line!r}, braces and all. Put an f before the string's quote."
    return None


def was_meant_for_a_value(braces, game):
    variables = set()
    for code in game.called:
        variables.update(code.co_varnames)
    return braces.startswith("$") or not variables.isdisjoint(re.findall(r"\w+", braces))
