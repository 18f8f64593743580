"""Exercise 5: chi-square tells Rudolf Wolf's uneven die from a fair one.

Run it with: python tests/solutions/chi_square.py
"""


def surprise(count: int, rolls: int) -> float:
    """Return one face's part of chi-square, which grows as its count strays from a sixth."""
    expected = rolls / 6
    return (count - expected) ** 2 / expected


def report(die: str, counts: list[int]) -> None:
    """Print the chi-square of six counts, and what it says about the die."""
    limit = 20.515  # A fair die goes over this once in 1,000 tries.
    chi_square = 0.0
    for count in counts:
        chi_square += surprise(count, rolls=sum(counts))
    if chi_square > limit:
        print(f"{die}: {chi_square:.2f}, which is too much for a fair die.")
    else:
        print(f"{die}: {chi_square:.2f}, as a fair die might give.")


report("Wolf's white die", [3246, 3449, 2897, 2841, 3635, 3932])
# These are the counts that python dice_stats.py --seed 1 prints for 20,000 rolls.
report("Seed 1", [3361, 3270, 3329, 3423, 3269, 3348])
