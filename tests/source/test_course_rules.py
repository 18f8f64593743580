"""The check of the course rules finds each kind of breach, and nothing else."""

import pytest

import course_rules as rules


@pytest.mark.parametrize(
    "sample, rule",
    [
        ("import numpy", rules.IMPORTS),
        ("import pytest", rules.IMPORTS),
        ("from casino import shoot", rules.IMPORTS),
        ("from . import casino", rules.IMPORTS),
        ("START = 500", rules.GLOBALS),
        ("start: int = 500", rules.GLOBALS),
        ("if __name__ == '__main__':\n seed = 1", rules.GLOBALS),
        ("def f(): global cash", rules.GLOBALS),
        ("def f(a):\n def g(): nonlocal a", rules.GLOBALS),
        ("def f(): return [1]", rules.STRUCTURES),
        ("def f(): return {1}", rules.STRUCTURES),
        ("def f(): return {}", rules.STRUCTURES),
        ("def f(a, b): return a, b", rules.STRUCTURES),
        ("def f(roll): return roll in (7, 11)", rules.STRUCTURES),
        ("def f():\n try: pass\n except (OSError, EOFError): pass", rules.STRUCTURES),
        ("def f(): return [n for n in range(6)]", rules.STRUCTURES),
        ("def f(*args): pass", rules.STRUCTURES),
        ("def f(**keywords): pass", rules.STRUCTURES),
        ("def f(text): return text.split()", rules.STRUCTURES),
        ("def f(text): return text.partition('.')", rules.STRUCTURES),
        ("def f(text): return enumerate(text)", rules.STRUCTURES),
        ("def f(): return divmod(7, 2)", rules.STRUCTURES),
        ("def f(): return list()", rules.STRUCTURES),
        ("def f(text): return re.findall('.', text)", rules.STRUCTURES),
        ("main()", rules.MARGIN),
        ("class Die: pass", rules.CLASSES),
        ("def f(): f.cash = 500", rules.STATE),
        ("def f(a): return lambda: a", rules.STATE),
        ("def f(a):\n def g(): return a", rules.STATE),
        ("def f(rng): return rng.random()", rules.DICE),
        ("def roll_die(rng): return rng.randint(1, 6)", rules.DICE),
        ("def f(rng): return Random()", rules.DICE),
    ],
)
def test_a_sample_that_breaks_a_rule_is_told_which(sample, rule):
    assert rule in "".join(rules.faults("sample.py", sample))


def test_a_fault_names_the_file_the_line_and_the_rule():
    sample = 'def wins(roll):\n    """Say so."""\n    return roll in (7, 11)\n'
    assert rules.faults("casino.py", sample) == [
        "casino.py, line 3: no data structures beyond strings\n    return roll in (7, 11)"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "return str(abs(min(1, round(float(text)))))",
        "return text.isdigit() or text.upper().startswith('Y') or text.center(8).count(' ')",
        "import math, os.path, time, unicodedata; time.sleep(math.sqrt(2))",
        "raise RuntimeError(repr(text))",
        "number: Union[int, str] = 1",
        "def helper(word): return re.match('y', word) or any(c == 'y' for c in word)",
    ],
)
def test_ordinary_python_breaks_no_rule(line):
    sample = f"def f(text: Callable[[int], str]) -> Union[int, str]:\n {line}"
    assert rules.faults("sample.py", sample) == []
