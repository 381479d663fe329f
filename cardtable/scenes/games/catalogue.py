"""Every game's table, by the game's id."""

from cardtable.model.session import Session
from cardtable.scenes.games.faceoff import FaceOffTable
from cardtable.scenes.games.makao import MakaoTable
from cardtable.scenes.games.shed import PleaseTable, ShedTable
from cardtable.scenes.games.winlane import WinLaneTable
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.table import AnyTable

TABLES: dict[str, type[AnyTable]] = {
    "shed": ShedTable,
    "please": PleaseTable,
    "makao": MakaoTable,
    "faceoff": FaceOffTable,
    "winlane": WinLaneTable,
}


def table_for(stage: Stage, session: Session, *, open_hands: bool = False) -> AnyTable:
    return TABLES[session.match.game](stage, session, open_hands=open_hands)
