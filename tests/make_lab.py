"""Make a lab for students: python tests/make_lab.py FOLDER [MODULE.FUNCTION ...]"""

import argparse
import sys
from pathlib import Path

from sources import MODULES, ROOT, above_the_fold, source_of

FIRST_SET = "craps_sim.choose_bet craps_sim.shoot_for_point casino.ask_bet casino.shoot_for_point"
SUPPORT = ["conftest", "course_rules", "guard", "helpers", "run", "scripted", "sources"]
HANDOUT = """# Dice lab

Write these functions. Each has its docstring and nothing else:

{names}

Run `python tests/run.py tests/rules` until every test passes. Read the first failure: it shows the
dice, the answers and the exact lines to print. Blank lines and spaces at a line's end do not count.

The course rules are tested too: only the standard library, no globals (not even constants), no
list, tuple, dict or set, no classes, and all state passed as parameters. Roll with `rng`.
"""


def emptied(module, names):
    """Return the module's source, with the named functions cut down to their docstrings."""
    lines = source_of(module).split("\n")
    for name, function in reversed(above_the_fold(module).items()):
        if f"{module}.{name}" in names:
            del lines[function.body[0].end_lineno : function.end_lineno]
    return "\n".join(lines)


def make_lab(folder, names):
    known = [f"{module}.{name}" for module in MODULES for name in above_the_fold(module)]
    for name in names:
        if name not in known:
            sys.exit(f"{name} is not a function above a fold. Name one such as casino.ask_bet.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        sys.exit(f"{folder} is in use. Name a new or an empty folder.")
    copied = [ROOT / ".gitignore", ROOT / "pyproject.toml", *ROOT.glob("tests/rules/*.py")]
    copied += [ROOT / "tests" / f"{name}.py" for name in SUPPORT]
    files = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in copied}
    files.update({f"{module}.py": emptied(module, names) for module in MODULES})
    files["README.md"] = HANDOUT.format(names="\n".join(f"- `{n}`" for n in known if n in names))
    (folder / "tests" / "rules").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make a lab, with some functions left to write.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or an empty folder")
    parser.add_argument("names", nargs="*", default=FIRST_SET.split(), metavar="MODULE.FUNCTION")
    options = parser.parse_args()
    try:
        make_lab(options.folder, options.names)
    except OSError as error:
        sys.exit(f"Could not make the lab: {error}")
    print("The lab is ready. Its README.md tells students what to do.")
