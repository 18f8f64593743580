"""Read the name of a file that was handed in: whose it is, and which source file."""

import re
from dataclasses import dataclass
from typing import Optional

from sources import MODULES

# A browser makes casino (1).py. Canvas adds -1 to a name that it has, and in the end a UUID.
COPY_MARK = r" ?\(\d+\)|-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
SOURCE_FILE = rf"(?P<module>{'|'.join(MODULES)})({COPY_MARK})*\.py"
NO_UPLOAD = r"(text|link)\.html"  # What Canvas writes for an answer that was typed into it.
LOOSE_NAMES = [  # The first that fits counts.
    r"(LATE_)?(?P<student>anon_[^_]+)_(\d+_)?(?P<file>.+)",  # When marking is anonymous.
    # A name, its id, the upload's id, and the file. A group's name may end in a number too.
    r"(?P<student>.+?)_(LATE_)?(?P<id>\d+)_\d+_(?!\d+_)(?P<file>.+)",
    rf"(?P<student>.+?)_(LATE_)?(?P<id>\d+)_(?P<file>{NO_UPLOAD})",
    rf"(?P<student>[^_]+)_(LATE_)?(\d+_)?(?P<file>{SOURCE_FILE})",  # With ids left out.
]


@dataclass
class Upload:
    student: str
    student_id: str  # Canvas's, or "" if the name has none.
    file: str  # What the student called it.


def upload_called(name: str) -> Optional[Upload]:
    for pattern in LOOSE_NAMES:
        found = re.fullmatch(pattern, name, re.IGNORECASE)
        if found:
            return Upload(found["student"], found.groupdict().get("id", ""), found["file"])
    return None


def module_called(name: str) -> Optional[str]:
    found = re.fullmatch(SOURCE_FILE, name, re.IGNORECASE)
    return found["module"].lower() if found else None


def is_somebodys_work(name: str) -> bool:
    """Say whether this is a source file's name with more in front, as other schools give it."""
    return re.fullmatch(".+" + SOURCE_FILE, name, re.IGNORECASE) is not None
