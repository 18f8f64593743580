"""A lab and its handout are complete, and tests/rules judges answers and names mistakes."""
