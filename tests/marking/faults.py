"""What can be wrong: one hand-in, or the marking as a whole."""


class Fault(Exception):
    """The cause of a 0, in a few words. Unless it is of a kind below, the teacher should look."""


class OwnDoing(Fault):
    """The function was tried, had all that it needs, and failed where ours passes."""


class StillEmpty(Fault):
    """The function is not written, though the work may lie somewhere else."""


class CannotMark(Exception):
    """What is wrong with the lab, the class's folder or the machine. It is no student's 0."""
