"""Written by scripts.training.fit_evaluation. Columns: to act, waiting."""

WEIGHTS = {
    "makao": {
        "a 2": (-0.218, -0.225),
        "a 3": (-0.211, -0.221),
        "a 4": (-0.135, -0.135),
        "a Jack": (-0.205, -0.245),
        "a King": (-0.130, -0.143),
        "an Ace": (-0.086, -0.068),
        "base": (-0.025, -0.034),
        "card": (0.142, 0.159),
        "root of cards": (-1.559, -1.658),
        "rank": (-0.206, -0.237),
        "root of ranks": (2.485, 2.614),
        "one rank": (0.327, -0.267),
        "suit": (0.140, 0.088),
        "turn to miss": (0.013, 0.127),
        "can play": (-0.343, 0.000),
        "can go out": (-5.214, 0.000),
        "attack to answer": (-0.019, 0.000),
        "root of attack to take": (0.096, 0.000),
    },
}
