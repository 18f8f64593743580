"""Tell a student which call gets a function its dice."""

ROLLS_WITH = {
    "common.roll_die": "rng.random()",
    "common.roll_two": "roll_die(rng)",
    "craps_sim.shoot": "common.roll_two(rng)",
    "craps_sim.shoot_for_point": "common.roll_two(rng)",
    "craps_sim.play_wager": "shoot(rng, shooter)",
    "craps_sim.play_game": "play_wager(rng, wager, shooter, bet)",
    "craps_sim.main": "play_game(rng, start)",
    "casino.shoot": "common.roll_two(rng)",
    "casino.shoot_for_point": "roll_again(rng, pause)",
    "casino.roll_again": "common.roll_two(rng)",
    "casino.play_round": "shoot(rng, pause)",
    "casino.play_game": "play_round(rng, bet, pause)",
    "casino.main": "play_game(rng, name, start, pause)",
    "dice_stats.roll_and_count": "common.roll_die(rng)",
    "dice_stats.main": "roll_and_count(rng, rolls, chart)",
}
IN_A_HELPER = "common.roll_die(rng) for one die, or common.roll_two(rng) for two"


def how_to_roll(name):
    return f"It should call {ROLLS_WITH.get(name, IN_A_HELPER)}."
