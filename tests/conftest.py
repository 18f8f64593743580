"""Let pytest explain a failed assert in the helpers, as it does in a test."""

import pytest

pytest.register_assert_rewrite("helpers", "processes")
