"""Say why a source file could not be imported, without the steps by which pytest tried."""

import traceback

import pytest

from guard import in_a_source_file, is_a_read_from_pytest, place

ADVICE = "Mend that line, take it out, or move it into a function."


def failed_import(error):
    """Return the message, or None if the error did not come from a source file."""
    as_python_says = "".join(traceback.format_exception_only(type(error), error))
    if isinstance(error, SyntaxError):
        return as_python_says
    if isinstance(error, SystemExit):
        event = "exit() is called"
    elif isinstance(error, pytest.fail.Exception):
        event = error.msg
    elif is_a_read_from_pytest(error):
        event = "A question is asked"
    else:
        event = f"{as_python_says.strip()}. This happens"
    at_the_margin = None
    for frame, line in traceback.walk_tb(error.__traceback__):
        if in_a_source_file(frame) and frame.f_code.co_name == "<module>":
            at_the_margin = place(frame, line)  # The last one, as a program imports common.py.
    if at_the_margin is None:
        return None
    return f"{event} as soon as the file is imported, at {at_the_margin}\n{ADVICE}"
