"""Measure how much memory a call needs."""

import tracemalloc


def most_bytes_held(function, *arguments, **keywords):
    """Return the most that the call held at any one time, and let go of by its end."""
    tracemalloc.start()
    try:
        function(*arguments, **keywords)
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return peak - kept
