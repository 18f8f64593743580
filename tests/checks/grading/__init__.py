"""grade.py gets every cell right, or stops and says why."""
