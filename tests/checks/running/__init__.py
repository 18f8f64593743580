"""The commands start and end well, on pipes and terminals, and so does run.py."""
