"""The scene of Face Off."""

from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.model.card import ACE
from cardtable.scenes.games.matching import MatchingLayout


class FaceOffLayout(MatchingLayout[FaceOffRules, FaceOffState]):
    def strength(self, rank: int) -> int:
        return 1 if rank == ACE else rank
