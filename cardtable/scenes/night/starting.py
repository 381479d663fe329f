"""Which party a card night is opened with. Only one is kept, so a new one asks before taking its place."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from cardtable.language import joined, say
from cardtable.model.party import Party
from cardtable.model.round import Round
from cardtable.modes.night.beginning import empty_party, party_for
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store

_SAME_NIGHT = timedelta(days=1)
"""It may go on past midnight."""


def choose_party(stage: Stage, store: Store, round_: Round | None, host: Callable[[Party], object]) -> None:
    """`round_` is a game with phone seats to begin with."""

    def begin() -> None:
        host(party_for(round_, store) if round_ else empty_party())
        # From now on the night keeps this game.
        for slot, saved in store.saved_games().items():
            if round_ and saved.id == round_.id:
                del store.saves[slot]

    kept = store.shelf(PARTY).get(ONLY)
    if kept and not round_ and date.today() - kept.began <= _SAME_NIGHT:
        host(kept)
    elif kept and (kept.games or (kept.round and kept.round.match.turns)):
        names = joined([member.name for member in kept.present], ", ")
        going = say("A card night is still going, with {names}.", names=names)
        answers = [
            Answer(say("Continue it"), partial(host, kept), name="continue"),
            Answer(say("Replace it"), begin, name="replace"),
            CANCEL,
        ]
        text = joined([going, say("Starting another replaces it.")])
        stage.push(Dialog(stage, say("Replace your card night?"), text, answers))
    else:
        begin()
