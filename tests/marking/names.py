"""Read the name of a file that was handed in: whose it is, and which source file."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Optional
from unicodedata import normalize

from sources import MODULES

# A browser makes casino (1).py. Canvas adds -1 to a name that it has, and in the end a UUID.
COPY_MARK = r" ?\(\d+\)|-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
SOURCE_FILE = rf"(?P<module>{'|'.join(MODULES)})({COPY_MARK})*\.py"
NO_UPLOAD = r"(text|link)\.html"  # What Canvas writes for an answer that was typed into it.
STUDENTS_NUMBER = r"(\d+_)*"  # Some put it in front of the name of their file.
LOOSE_NAMES = [  # The first that fits counts.
    rf"(LATE_)?(?P<student>anon_[^_]+)_{STUDENTS_NUMBER}(?P<file>.+)",  # When marking is anonymous.
    # A name, its id, the upload's id, and the file.
    rf"(?P<student>.+?)_LATE_(?P<ids>\d+_\d+_){STUDENTS_NUMBER}(?P<file>.+)",
    r"(?P<student>.+?)_(?P<ids>(\d+_){2,})(?P<file>.+)",
    rf"(?P<student>.+?)_(LATE_)?(?P<ids>\d+_)(?P<file>{NO_UPLOAD})",
    rf"(?P<student>[^_]+)_(LATE_)?(\d+_)?(?P<file>{SOURCE_FILE})",  # With ids left out.
]
# What a computer, a teacher or Moodle adds to the name of a student's second folder.
SECOND_FOLDER = r"(?<=\()\d+|late|copy|old|new|final|resubmi[a-z]+|v\d+|assignsubmission_.*"
BRIGHTSPACE = r"^(\d+-\d+ - .+?) ?- .*"  # Two ids and a name, and then a date in any spelling.


@dataclass(frozen=True)
class Upload:
    student: str
    student_id: str  # Canvas's, or "" if the name has none.
    upload_id: str
    file: str  # What the student called it.

    @property
    def owner(self) -> tuple[str, str]:
        return self.student, self.student_id


def readings_of(name: str) -> list[Upload]:
    """Return each way to read the name of a loose file, with the longest student's name last.

    Of three numbers in a row, the first may end a group's name, or the last may start the file's.
    """
    for pattern in LOOSE_NAMES:
        found = re.fullmatch(pattern, name, re.IGNORECASE)
        if found:
            ids = found.groupdict().get("ids", "").split("_")[:-1]
            ids += [""] * (2 - len(ids))
            return [
                Upload("_".join([found["student"], *ids[:at]]), ids[at], ids[at + 1], found["file"])
                for at in range(len(ids) - 1)
            ]
    return []


def folded(student: str) -> str:
    """Return the name with no capitals and no accents."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", student)).casefold()


@cache
def words_in(student: str) -> list[str]:
    """Return the words and numbers of a row's name that tell it from another student's."""
    name = re.sub(BRIGHTSPACE, r"\1", folded(student))
    name = re.sub(rf"(?<=.)([\W_]+({SECOND_FOLDER})\)?)+$", "", name)
    return re.findall(r"\d+|[^\W\d_]+", name)


def module_called(name: str) -> Optional[str]:
    found = re.fullmatch(SOURCE_FILE, name, re.IGNORECASE)
    return found["module"].lower() if found else None


def is_somebodys_work(name: str) -> bool:
    """Say whether this is a source file's name with more in front, as other schools give it."""
    return re.fullmatch(".+" + SOURCE_FILE, name, re.IGNORECASE) is not None
