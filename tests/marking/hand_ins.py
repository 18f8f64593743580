"""Sort what lies in the class's folder by student, and by which source file it is."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional
from unicodedata import normalize

from sources import MODULES

# Windows and macOS hide these, and Python makes the last, though no dot starts their names.
HIDDEN = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"]
CANVAS_NAME = re.compile(r"(?P<student>[^_]+)_(LATE_)?(?P<numbers>(\d+_)*)(?P<file>.+)", re.I)
COPY_NUMBER = r"(-\d+| ?\(\d+\))?"  # Canvas makes casino-1.py, and a browser casino (1).py.


@dataclass
class HandIn:
    student: str
    files: dict[str, list[Path]] = field(default_factory=dict)  # By module. Two make a doubt.
    unused: list[Path] = field(default_factory=list)
    canvas_ids: set[str] = field(default_factory=set)  # Two mean two students of one name.

    def add(self, path: Path, name: str) -> None:
        """Take in one file, which the student called by this name."""
        module = module_called(name)
        if module and path.is_file():
            self.files.setdefault(module, []).append(path)
        else:
            self.unused.append(path)


def module_called(name: str) -> Optional[str]:
    for module in MODULES:
        if re.fullmatch(module + COPY_NUMBER + r"\.py", name, re.I):
            return str(module)
    return None


def visible_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if not path.name.startswith(".") and path.name not in HIDDEN]


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth. A folder that is not looked into stands for its files."""
    files = []
    try:
        if (folder / "pyvenv.cfg").exists():  # A virtual environment has a common.py of pip's.
            return [folder]
        for path in visible_in(folder):
            if path.is_dir() and not path.is_symlink():
                files += files_under(path)
            else:
                files.append(path)
    except OSError:
        return [folder]
    return files


def find_hand_ins(folder: Path) -> tuple[list[HandIn], list[Path]]:
    """Return the hand-ins in the order of their names, and the files that are nobody's."""
    hand_ins: dict[str, HandIn] = {}
    strays = []
    for path in visible_in(folder):
        canvas = CANVAS_NAME.fullmatch(path.name)
        if path.is_dir():
            hand_in = hand_ins.setdefault(path.name, HandIn(path.name))
            for file in files_under(path):
                hand_in.add(file, file.name)
        elif canvas and (canvas["numbers"] or module_called(canvas["file"])):
            hand_in = hand_ins.setdefault(canvas["student"], HandIn(canvas["student"]))
            hand_in.add(path, canvas["file"])
            hand_in.canvas_ids.add(canvas["numbers"].partition("_")[0])
        else:
            strays.append(path)
    return sorted(hand_ins.values(), key=in_the_alphabet), strays


def in_the_alphabet(hand_in: HandIn) -> str:
    """Sort ann before Bo, and Émile among the other Es."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", hand_in.student)).casefold()
