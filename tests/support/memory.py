"""Measure how much memory a call needs."""

import tracemalloc


def kept_and_peak(function, *arguments, **keywords):
    """Return the bytes that the call held at its end, and the most at any one time."""
    tracemalloc.start()
    try:
        function(*arguments, **keywords)
        return tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


def most_bytes_held(function, *arguments, **keywords):
    """Return the most that the call held at any one time, and let go of by its end."""
    kept, peak = kept_and_peak(function, *arguments, **keywords)
    return peak - kept
