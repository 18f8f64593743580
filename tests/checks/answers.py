"""Answers that more than one file of checks types, and the refusal that they share."""

NOT_TEXT = "That answer is not plain UTF-8 text. Arrow keys do not work here.\n"

# Answers that are no whole number, though some come close.
NOT_WHOLE = ["12.5", "1.000", "1,5", "10,00", "0,500", "1000,000", "5 0", "1_0", "+-5"]
NOT_WHOLE += ["abc", "1e3", "nan", "0x10", "²", "$", "5$0", "$r", "$rules"]
