"""Face Off on a phone."""

from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.phones.layouts.layout import ACES_LOW, Layout


class FaceOffLayout(Layout[FaceOffRules, FaceOffState]):
    ranks = ACES_LOW
