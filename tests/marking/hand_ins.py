"""Sort what lies in the class's folder by student, and by which source file it is."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from marking.names import module_called, upload_called

# Windows and macOS hide these, and Python makes the last, though no dot starts their names.
HIDDEN = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"]
INSTALLED = {"node_modules", "site-packages"}  # A common.py in one of these is no student's.


@dataclass
class HandIn:
    student: str
    class_folder: Path
    files: dict[str, list[Path]] = field(default_factory=dict)  # By module. Two make a doubt.
    unused: list[Path] = field(default_factory=list)

    def add(self, path: Path, name: str) -> None:
        """Take in one file, which the student called by this name."""
        module = module_called(name)
        is_installed = INSTALLED.intersection(path.relative_to(self.class_folder).parts)
        if module and path.is_file() and not is_installed:
            self.files.setdefault(module, []).append(path)
        else:
            self.unused.append(path)

    def name_a_few(self, paths: list[Path], between: str) -> str:
        """Name the first three and count the rest, so that a note stays short."""
        names = [path.relative_to(self.class_folder).as_posix() for path in paths[:3]]
        if len(paths) > 3:
            names.append(f"{len(paths) - 3} more")
        return between.join(names)


def visible_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if not path.name.startswith(".") and path.name not in HIDDEN]


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth. A folder that is not looked into stands for its files."""
    files = []
    try:
        if (folder / "pyvenv.cfg").exists():  # A virtual environment.
            return [folder]
        for path in visible_in(folder):
            if path.is_dir() and not path.is_symlink():
                files += files_under(path)
            else:
                files.append(path)
    except OSError:
        return [folder]
    return files


def owners_of(paths: list[Path]) -> dict[Path, str]:
    """Return the student whose each file or folder is, and leave out what is nobody's."""
    owners, uploads = {}, {}
    ids = defaultdict(set)
    for path in paths:
        upload = upload_called(path.name)
        was_unzipped = path.with_name(path.name + ".zip") in paths
        if upload and (was_unzipped or not path.is_dir()):
            uploads[path] = upload
            ids[upload.student].add(upload.student_id)
        elif path.is_dir():
            owners[path] = path.name
    for path, upload in uploads.items():
        owners[path] = upload.student
        if upload.student_id and len(ids[upload.student] - {""}) > 1:  # Students of one name.
            owners[path] += f"_{upload.student_id}"
    return owners


def find_hand_ins(folder: Path) -> tuple[list[HandIn], list[Path]]:
    """Return the hand-ins in the order of their names, and the files that are nobody's."""
    paths = visible_in(folder)
    owners = owners_of(paths)
    hand_ins: dict[str, HandIn] = {}
    for path, student in owners.items():
        hand_in = hand_ins.setdefault(student, HandIn(student, folder))
        upload = upload_called(path.name)
        if upload and not path.is_dir():
            hand_in.add(path, upload.file)
        else:
            for file in files_under(path):
                hand_in.add(file, file.name)
    strays = [path for path in paths if path not in owners]
    return sorted(hand_ins.values(), key=in_the_alphabet), strays


def in_the_alphabet(hand_in: HandIn) -> str:
    """Sort ann before Bo, and Émile among the other Es."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", hand_in.student)).casefold()
