"""The dice are fair, and the games have their exact odds."""
