"""A finished game taken up again from one of its moves. It leaves no trace."""

from cardtable.games.catalogue import find_game
from cardtable.language import Language, say
from cardtable.model.round import Round
from cardtable.modes.mode import Bookmark, Mode, Way
from cardtable.storage.store import Store


class Practice(Mode):
    counts = False

    def __init__(self, store: Store, played: Round, left_at: Bookmark) -> None:
        super().__init__(store, find_game(played.match.game))
        self._played, self._left_at = played, left_at

    def deal(self, language: Language) -> Round:
        return self._played.retried(self._left_at.position)

    def about(self, round_: Round) -> str:
        return say("Practice is not saved or counted.")

    def ways_on(self, round_: Round) -> list[Way]:
        return [Way("rematch", say("Play it again"), "restart", self)]

    def ways_out(self) -> list[Way]:
        return [self.way_back()]

    def way_back(self) -> Way:
        return Way("back to review", say("Back to the review"), "back", self._left_at)
