"""Where puzzles come from in play."""

from cardtable.ai.coach.review import Review
from cardtable.model.replay import Replay
from cardtable.storage.store import Store


def file_mistakes(store: Store, replay: Replay, review: Review) -> int:
    """Makes a puzzle of each clear mistake of a person at this screen, once. Returns how many are new."""
    if not (review.mistakes and replay.round and replay.players[review.seat].at_screen):
        return 0
    return store.puzzles.file(replay.round, [each.move_number for each in review.mistakes])
