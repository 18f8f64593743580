"""Our code keeps its style and its def lines, and the check of the course rules is right."""
