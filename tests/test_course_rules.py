"""The four source files obey the course rules, as their syntax trees show."""

import ast

import pytest

from helpers import MODULES, PROGRAMS, functions_in, source_of

ALLOWED_IMPORTS = set(
    "argparse collections.abc common contextlib errno io math random re sys typing".split()
)

# A list of the calls that build a collection could never be complete. So these are the only
# built-ins and methods that the source may call, and none of them builds one.
ALLOWED_CALLS = set(
    """
    ArgumentParser OSError Random ValueError add_argument cast close error exit fullmatch
    abs floor min input int isatty
    isinstance len lower max parse_args print random range reconfigure redirect_stdout
    removeprefix removesuffix replace round rstrip search strip suppress
    """.split()
)

COLLECTIONS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def walk(node):
    """Yield the node and everything in it, annotations aside."""
    yield node
    annotations = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from walk(child)


def name_called(call):
    return ast.unparse(call.func).rpartition(".")[2]


def belongs_at_top_level(node):
    return (
        isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or ast.unparse(node) == "if __name__ == '__main__':\n    command()"
    )


def faults_of_node(node, top, ours):
    """Yield the rules that one node breaks, where top is the statement that holds it."""
    if isinstance(node, ast.Import) and {name.name for name in node.names} - ALLOWED_IMPORTS:
        yield "import"
    if isinstance(node, ast.ImportFrom) and node.module not in ALLOWED_IMPORTS:
        yield "import"
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        yield "global"
    if isinstance(node, COLLECTIONS + COMPREHENSIONS):
        yield "data structure"
    if isinstance(node, ast.arguments) and (node.vararg or node.kwarg):
        yield "data structure"
    if isinstance(node, ast.ClassDef):
        yield "class"
    if isinstance(node, (ast.Lambda, ast.FunctionDef)) and node is not top:
        yield "hidden state"
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        yield "hidden state"
    if isinstance(node, ast.Call):
        called, caller = name_called(node), getattr(top, "name", None)
        if called not in ALLOWED_CALLS | ours:
            yield "unlisted call"
        if (called == "random" and caller != "roll_die") or (
            called == "Random" and caller != "choose_rng"
        ):
            yield "dice"


def faults(source):
    ours = {function.name for function in functions_in(source + "\n" + source_of("common"))}
    found = set()
    for top in ast.parse(source).body:
        if not belongs_at_top_level(top):
            found.add("global")
        for node in walk(top):
            found.update(faults_of_node(node, top, ours))
    return found


@pytest.mark.parametrize("module", MODULES)
def test_the_source_obeys_the_course_rules(module):
    assert faults(source_of(module)) == set()


@pytest.mark.parametrize(
    "sample, fault",
    [
        ("import numpy", "import"),
        ("from casino import shoot", "import"),
        ("START = 500", "global"),
        ("start: int = 500", "global"),
        ("if __name__ == '__main__':\n seed = 1", "global"),
        ("def f(): global cash", "global"),
        ("def f(a):\n def g(): nonlocal a", "global"),
        ("def f(): return [1]", "data structure"),
        ("def f(): return {1}", "data structure"),
        ("def f(): return {}", "data structure"),
        ("def f(a, b): return a, b", "data structure"),
        ("def f(roll): return roll in (7, 11)", "data structure"),
        ("def f():\n try: pass\n except (OSError, EOFError): pass", "data structure"),
        ("def f(): return [n for n in range(6)]", "data structure"),
        ("def f(*args): pass", "data structure"),
        ("def f(**keywords): pass", "data structure"),
        ("def f(text): return text.split()", "unlisted call"),
        ("def f(text): return text.partition('.')", "unlisted call"),
        ("def f(text): return enumerate(text)", "unlisted call"),
        ("def f(): return divmod(7, 2)", "unlisted call"),
        ("def f(): return list()", "unlisted call"),
        ("def f(rng): return rng.randint(1, 6)", "unlisted call"),
        ("class Die: pass", "class"),
        ("def f(): f.cash = 500", "hidden state"),
        ("def f(a): return lambda: a", "hidden state"),
        ("def f(a):\n def g(): return a", "hidden state"),
        ("def f(rng): return rng.random()", "dice"),
        ("def f(): return Random()", "dice"),
    ],
)
def test_an_offending_sample_is_rejected(sample, fault):
    assert fault in faults(sample)


def test_annotations_are_left_aside():
    assert faults("def f(g: Callable[[int], str]) -> Union[int, str]: return 1") == set()


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_makes_one_generator(program):
    calls = [node for node in walk(ast.parse(source_of(program))) if isinstance(node, ast.Call)]
    assert [name_called(call) for call in calls].count("choose_rng") == 1


@pytest.mark.parametrize("module", MODULES)
def test_each_function_has_a_one_sentence_docstring(module):
    for function in functions_in(source_of(module)):
        summary = ast.get_docstring(function).split("\n\n")[0]
        assert summary.endswith(".") and ". " not in summary and "\n" not in summary
