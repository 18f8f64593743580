"""Exercise 3: the dice assignment to the letter, with no function of our own and no array.

Run it with: python tests/solutions/dice_stats_flat.py
"""

import math
import random

print("How many times would you like to roll the dice?")
rolls = 0
while rolls < 1:
    try:
        rolls = int(input(""))
        cause = "The number of rolls should be equal to or greater than 1."
    except ValueError:  # int() could not read the answer, so rolls is still below 1.
        cause = "Please write a whole number in digits, like 50."
    if rolls < 1:
        print("This is an invalid number.")
        print(cause)
        print("Please enter again.")

ones = twos = threes = fours = fives = sixes = 0
for _ in range(rolls):
    face = math.floor(random.random() * 6) + 1  # randint() would give other dice for a seed.
    if face == 1:
        ones += 1
    elif face == 2:
        twos += 1
    elif face == 3:
        threes += 1
    elif face == 4:
        fours += 1
    elif face == 5:
        fives += 1
    else:
        sixes += 1

print("\nDICE ROLL STATISTICS\n")
print("# Rolled   # Times   % Times")
print("--------  --------  --------")
print(f"       1  {ones:8}  {100 * ones / rolls:7.2f}%")
print(f"       2  {twos:8}  {100 * twos / rolls:7.2f}%")
print(f"       3  {threes:8}  {100 * threes / rolls:7.2f}%")
print(f"       4  {fours:8}  {100 * fours / rolls:7.2f}%")
print(f"       5  {fives:8}  {100 * fives / rolls:7.2f}%")
print(f"       6  {sixes:8}  {100 * sixes / rolls:7.2f}%")
