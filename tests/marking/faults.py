"""The two things that can be wrong: one hand-in, or the marking as a whole."""


class Fault(Exception):
    """What is wrong with a source file, in a few words. In a hand-in, it is the cause of a 0."""


class FileFault(Fault):
    """A fault of the files that came in, and not of the code in them. The teacher is told of it."""


class CannotMark(Exception):
    """What is wrong with the lab, the class's folder or the machine. It is no student's 0."""
