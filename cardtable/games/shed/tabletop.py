"""What lies on the table in Shed and Please."""

from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.games.tabletop import Spot, Tabletop
from cardtable.language import say, say_count
from cardtable.model.card import rank_of


class ShedTabletop(Tabletop[ShedRules, ShedState]):
    def strength(self, rank: int) -> int:
        return self.rules.powers.strength(rank)

    def spots(self, state: ShedState) -> list[Spot]:
        stock, pile = super().spots(state)
        burned = Spot(BURNED, say("Burned {total}", total=len(state.burned)), "flame")
        return [stock, pile._replace(spread=self._telling(state), browsable=True), burned]

    def rows(self, state: ShedState, seat: int) -> list[Spot]:
        downcards = say_count("{count} downcard", "{count} downcards", len(state.downs[seat]))
        return [Spot(f"down{seat}", downcards), Spot(f"up{seat}", say("Upcards"))]

    def _telling(self, state: ShedState) -> int:
        """How many cards it takes to show the card to beat, and the run of equal ranks on top."""
        ranks, transparent = list(map(rank_of, reversed(state.pile))), self.rules.powers.transparent
        seen_through = next((n for n, rank in enumerate(ranks) if rank not in transparent), len(ranks))
        alike = next((n for n, rank in enumerate(ranks) if rank != ranks[0]), len(ranks))
        return max(seen_through + 1, alike)
