"""Sort what lies in the class's folder by student, and by which source file it is."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISDIR

from marking.names import Upload, folded, module_called, readings_of

# Windows and macOS hide these, and Python makes the last, though no dot starts their names.
HIDDEN = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"]
INSTALLED = {"node_modules", "site-packages"}  # A common.py in one of these is no student's.


@dataclass
class HandIn:
    student: str
    class_folder: Path
    files: dict[str, list[Path]] = field(default_factory=dict)  # By module. Two make a doubt.
    unused: list[Path] = field(default_factory=list)
    may_be: set[tuple[str, str]] = field(default_factory=set)  # Whose, as Canvas names students.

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
        names = [path.relative_to(self.class_folder).as_posix() for path in paths]
        if len(names) > 3:
            names = [*names[:3], f"{len(names) - 3} more"]
        return between.join(names)


def visible_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if not path.name.startswith(".") and path.name not in HIDDEN]


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth. A folder that is not looked into stands for its files."""
    paths = visible_in(folder)
    if folder / "pyvenv.cfg" in paths:  # A virtual environment.
        return [folder]
    files = []
    for path in paths:
        if S_ISDIR(path.lstat().st_mode):  # is_dir() would hide a fault of the disk.
            files += files_under(path)
        else:
            files.append(path)
    return files


def uploads_among(paths: list[Path]) -> dict[Path, list[Upload]]:
    """Return how the name of each upload from Canvas can be read, given that no id comes twice."""
    readings = {}
    for path in paths:
        was_unzipped = path.with_name(path.name + ".zip") in paths
        if readings_of(path.name) and (was_unzipped or not path.is_dir()):
            readings[path] = readings_of(path.name)
    uses = Counter((way.student, way.upload_id) for ways in readings.values() for way in ways)
    return {
        path: [way for way in ways if uses[way.student, way.upload_id] == 1] or ways
        for path, ways in readings.items()
    }


def student_of_each(uploads: dict[Path, list[Upload]]) -> dict[Path, str]:
    """Give each upload to a student whom another file names for certain, if it may be theirs."""
    certain = {ways[0].owner for ways in uploads.values() if len(ways) == 1}
    owners, ids = {}, defaultdict(set)
    for path, ways in uploads.items():
        upload = ([way for way in ways if way.owner in certain] or ways)[-1]
        owners[path] = upload.owner
        ids[upload.student].add(upload.student_id)
    rows = {}
    for path, (student, student_id) in owners.items():
        has_a_namesake = student_id and len(ids[student] - {""}) > 1
        rows[path] = f"{student}_{student_id}" if has_a_namesake else student
    return rows


def find_hand_ins(folder: Path) -> tuple[list[HandIn], list[Path]]:
    """Return the hand-ins in the order of their names, and the files that are nobody's."""
    paths = visible_in(folder)
    uploads = uploads_among(paths)
    rows = {path: path.name for path in paths if path.is_dir()} | student_of_each(uploads)
    hand_ins: dict[str, HandIn] = {}
    for path, student in rows.items():
        hand_in = hand_ins.setdefault(student, HandIn(student, folder))
        hand_in.may_be |= {way.owner for way in uploads.get(path, [])}
        if path in uploads and not path.is_dir():
            hand_in.add(path, uploads[path][0].file)
        else:
            for file in files_under(path):
                hand_in.add(file, file.name)
    strays = [path for path in paths if path not in rows]
    return sorted(hand_ins.values(), key=lambda hand_in: folded(hand_in.student)), strays
