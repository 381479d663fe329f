"""How loosely each regular plays Please."""

from cardtable.games.shed.traits import ShedTraits


class PleaseTraits(ShedTraits):
    looseness = (0.19, 1.4, 0.112, 0.07, 0.155, 0.068, 0.022)
