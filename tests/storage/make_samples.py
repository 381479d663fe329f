"""Writes samples of today's formats, for a release to keep: python -m tests.storage.make_samples"""

from datetime import date

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.daily import Attempt, Daily
from cardtable.model.club import Career, Win
from cardtable.model.player import PHONE, Player
from cardtable.model.result import Outcome
from cardtable.model.scoresheet import Lead, Length, Scoresheet, Terms
from cardtable.modes.night.beginning import party_for
from cardtable.storage.records import ONLY, VERSION
from cardtable.storage.saves import PARTY
from cardtable.storage.settings import Mix, SeatChoice, Setup
from cardtable.storage.store import Store
from tests.storage.rounds import COMPUTER, LUCJA, SAMPLES, begun, finished, play, save


def write_samples(folder):
    folder.mkdir(parents=True)
    store = Store(folder)
    setup = Setup([SeatChoice("", "human"), SeatChoice("", "expert")], {"pairs": False})
    mixes = {"makao": [Mix("U Łucji", setup.options)]}
    store.change_settings(names=["Łucja"], setups={"makao": setup}, mixes=mixes)
    players = store.people.identified([LUCJA, COMPUTER])
    save(store, finished("winlane", players=players, id="uncounted"))
    store.finished.stop_counting()
    save(store, finished("makao", players=players, id="favourite"))
    store.finished.mark_favourite("favourite", True)
    scoresheet = Scoresheet(Terms(Length.FIRST_TO, 5, Lead.LOSER, "Ciapa"))
    save(store, finished("faceoff", players=players, scoresheet=scoresheet), between_rounds=True)
    with_guest = store.people.identified([LUCJA, Player("Gość", PHONE)])
    party = party_for(begun("shed", 8, with_guest), store)
    party.code, party.members[1].token = "KXQP", "sample-token"
    store.shelf(PARTY)[ONLY] = party
    for game in GAMES.keys() - {"faceoff"}:
        save(store, begun(game, 8, with_guest, scoresheet=scoresheet, secret_deal=True))
    store.finished.export(store.finished.with_replays(game="winlane")[0], folder).rename(
        folder / "replay.json"
    )
    cardtable.save_match(play(cardtable.new_match("shed", deal=42), 8), folder / "match.json")
    store.career = Career().after("shed", "pip", Win.UNAIDED)
    store.dailies.keep_result(Daily("shed", date(2026, 12, 1)), Attempt(Outcome.WON, 40, 3))
    store.close()


if __name__ == "__main__":
    write_samples(SAMPLES.with_name(f"version-{VERSION}"))
