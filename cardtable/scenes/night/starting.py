"""Which party a card night is opened with. Only one is kept, so a new one asks before taking its place."""

from collections.abc import Callable
from functools import partial

from cardtable.language import joined, say
from cardtable.model.party import Party
from cardtable.model.round import Round
from cardtable.modes.night.beginning import empty_party, party_for
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.nights import PARTY
from cardtable.storage.records import ONLY
from cardtable.storage.store import Store


def choose_party(stage: Stage, store: Store, round_: Round | None, host: Callable[[Party], object]) -> None:
    kept = store.shelf(PARTY).get(ONLY)
    if round_ is None:
        host(kept or empty_party())
        return

    def begin() -> None:
        host(party_for(round_, store))
        # From now on the night keeps this game.
        for slot, saved in store.saved_games().items():
            if saved.id == round_.id:
                del store.saves[slot]

    if not (kept and (kept.games or (kept.round and kept.round.match.turns))):
        begin()
        return
    names = joined([member.name for member in kept.present], ", ")
    text = joined(
        [say("A card night is still going, with {names}.", names=names), say("Starting another replaces it.")]
    )
    answers = [
        Answer(say("Continue it"), partial(host, kept), name="continue"),
        Answer(say("Replace it"), begin, name="replace"),
        CANCEL,
    ]
    stage.push(Dialog(stage, say("Replace your card night?"), text, answers))
