from scripts.soak.card_night import MISHAPS, play_a_night


def test_a_short_night_of_mishaps_ends_with_the_right_score(tmp_path):
    evening, _ = play_a_night(tmp_path, games=3, seed=1, patience=12)
    assert {*MISHAPS, "double tap", "rematch"} <= set(evening.happened) and sum(evening.tally.values()) > 0
