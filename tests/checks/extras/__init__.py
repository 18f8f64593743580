"""--games, --chart and the progress of a long run work."""
