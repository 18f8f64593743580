"""The parts of make_lab.py. They import a module of support/ by its bare name, as the tests do."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
