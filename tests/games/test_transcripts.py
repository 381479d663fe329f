"""One stored game per title. If one changes, deal numbers and saved replays have changed meaning."""

from pathlib import Path

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from tests.games.helpers import NAMES, wording

FOLDER = Path(__file__).with_name("transcripts")
DEAL = 2024


def transcript(game, moves):
    """The deal, then each move with the log lines that it gives, then the places."""
    match = cardtable.new_match(game, min(3, GAMES[game].seats[-1]), DEAL)
    lines = [f"{name}: {' '.join(cards)}" for name, cards in match.open_view().piles.items() if cards]
    for move in moves:
        match.play(move)
        turn = match.turns[-1]
        lines.append(f"{turn.seat} | {move} | {' '.join(wording(match).log(turn.events, NAMES))}".strip())
    return [*lines, f"places: {match.result.places}"]


@pytest.mark.parametrize("game", GAMES)
def test_the_stored_game_replays_word_for_word(game):
    stored = (FOLDER / f"{game}.txt").read_text(encoding="utf-8").splitlines()
    assert transcript(game, [line.split("|")[1].strip() for line in stored if "|" in line]) == stored
