"""Odd, garbled or huge answers are understood, or refused at no cost."""
