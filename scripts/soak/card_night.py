"""Plays a whole night through the real program, and checks the evening's score against a tally of its own.

python -m scripts.soak.card_night [--games 12] [--seed 1]

Guests arrive, leave, reload, lose their storage and tap twice, and the program is killed in the instant after
a tap. The night is then played again with no kill, since a kill would hide a leak of memory.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from typing import Any

from cardtable.storage.store import Store
from tests.phones.hosted import HostProcess
from tests.phones.tables import GUESTS, Guest

KINDS = ("makao", "winlane", "shed", "faceoff")
MISHAPS = ("reload", "lost storage", "leaving", "arrival", "kill")
FEWEST_GUESTS = 3
MOST_GROWTH = 0.03
"""Of the most blocks that Python has allocated after a game, over the second half of the night."""


class Evening:
    """It knows only what the phones are sent."""

    def __init__(self, folder: Path, seed: int, mishaps: tuple[str, ...], patience: int) -> None:
        """A mishap comes about ten times in `patience` moves. After that many, guests concede."""
        self.rng, self._mishaps, self._patience = random.Random(seed), mishaps, patience
        self._due: list[str] = []
        self.host = HostProcess(folder, size=(800, 600))
        self.phones: dict[str, Guest] = {}
        self.tally: dict[str, Fraction] = {}
        self.happened: Counter[str] = Counter()
        self._ids: dict[str, int] = {}
        for _ in range(FEWEST_GUESTS + 1):
            self._arrive()

    def close(self) -> None:
        self.host.close()
        for phone in self.phones.values():
            phone.close()

    def play(self, game: str) -> None:
        last = self._settled().party
        if last["phase"] == "between" and last["next"]["title"].lower().replace(" ", "").startswith(game):
            for phone in [phone for phone in self.phones.values() if phone.party["rematch"]["open"]]:
                self._tap(phone, "rematch", game=last["game"])
            self.happened["rematch"] += 1
        else:
            self.host.do("deal", game)
        self.host.until(lambda: self._settled().party["game"] != last["game"], "the deal")
        while not (witness := self._settled()).view["places"]:
            self._move(witness.view)
        self._count(witness)

    def check(self) -> None:
        self._settled()
        for phone in self.phones.values():
            shown = {each["name"]: _points(each["points"]) for each in phone.party["people"]}
            assert {name: points for name, points in shown.items() if points} == dict(+Counter(self.tally))

    def _settled(self) -> Guest:
        """Waits until all the phones have been told the same, and gives one of them."""

        def agree() -> bool:
            heard = [(each.listen().party, each.view or {}) for each in self.phones.values()]
            return (
                all(party and party["game"] == view.get("game") for party, view in heard)
                and len(
                    {
                        (
                            party["game"],
                            party["phase"],
                            view.get("number"),
                            str(view.get("places")),
                            str(party["people"]),
                        )
                        for party, view in heard
                    }
                )
                == 1
            )

        self.host.until(agree, "the phones to agree")
        return next(iter(self.phones.values()))

    def _move(self, view: dict[str, Any]) -> None:
        acting = next((each for each in self.phones.values() if each.view["moves"]), None)
        if acting is None:
            time.sleep(0.05)
        elif view["number"] >= self._patience:
            self._tap(acting, "concede", game=view["game"])
            self.host.until(lambda: not acting.listen().view["can_concede"], "the concession")
        else:
            self._make_move(acting)

    def _make_move(self, acting: Guest) -> None:
        view, rng = acting.view, self.rng
        plays = [move for move in view["moves"] if move.startswith(("play", "flip"))]
        move = {"game": view["game"], "number": view["number"], "move": rng.choice(plays or view["moves"])}
        self._tap(acting, "move", **move)
        self.happened["move"] += 1
        if rng.random() < 10 / self._patience:
            self._due = self._due or rng.sample(self._mishaps, len(self._mishaps))
            self._suffer(self._due.pop())
        else:
            self.host.until(lambda: self._settled().view["number"] > view["number"], "the move")

    def _tap(self, phone: Guest, kind: str, **fields: object) -> None:
        phone.send(kind, **fields)
        if self.rng.random() < 0.3:
            phone.send(kind, **fields)
            self.happened["double tap"] += 1

    def _suffer(self, mishap: str) -> None:
        name, can_spare_one = self.rng.choice(list(self.phones)), len(self.phones) > FEWEST_GUESTS
        if mishap == "kill":
            time.sleep(self.rng.random() ** 3 * 0.05)
            self._kill()
        elif mishap == "arrival" and len(self.phones) < len(GUESTS):
            self._arrive()
        elif mishap == "leaving" and can_spare_one and self._others_are_seated(name):
            with closing(self.phones.pop(name)) as phone:
                phone.send("leave")
                phone.await_close()
        elif mishap == "reload":
            self._reload(name)
        elif mishap == "lost storage":
            self.phones.pop(name).close()
            self.host.until(lambda: self._person(name)["missing"], "the seat to be away")
            self._join(name)
        else:
            return
        self.happened[mishap] += 1

    def _others_are_seated(self, name: str) -> bool:
        return any(phone.seat is not None for other, phone in self.phones.items() if other != name)

    def _person(self, name: str) -> Any:
        return next(each for each in self._settled().party["people"] if each["name"] == name)

    def _kill(self) -> None:
        """Whatever a phone has been told must still be so afterwards."""
        self.host.kill()
        told = max(phone.listen().view["number"] for phone in self.phones.values())
        self.host.start()
        for name in self.phones:
            self._reload(name)
        assert self._settled().view["number"] >= told, "a move was told and then lost"

    def _reload(self, name: str) -> None:
        self.phones[name].close()
        self.phones[name] = Guest(self.host).join(token=self.phones[name].token)

    def _arrive(self) -> None:
        self._join(self.rng.choice([name for name in GUESTS if name not in self.phones]))

    def _join(self, name: str) -> None:
        """Somebody who has been dealt in waits for Allow, and must come back as who they were."""
        phone, known = Guest(self.host), name in self._ids and self._is_listed(name)
        self._tap(phone, "join", code=self.host.code, name=name, key=self.rng.randbytes(16).hex())
        if known:
            phone.next("waiting")
            self.host.do("allow", name)
        member = phone.next("seated")["id"]
        assert not known or member == self._ids[name], f"{name} came back as somebody else"
        self._ids[name], self.phones[name] = member, phone

    def _is_listed(self, name: str) -> bool:
        return any(each["name"] == name for each in self._settled().party["people"])

    def _count(self, witness: Guest) -> None:
        places = witness.view["places"]
        for person in witness.party["people"]:
            if (seat := person["seat"]) is not None:
                others = [place for other, place in enumerate(places) if other != seat]
                won = sum(place > places[seat] for place in others) + Fraction(others.count(places[seat]), 2)
                self.tally[person["name"]] = self.tally.get(person["name"], Fraction()) + won
        assert all(phone.seat == self._person(name)["seat"] for name, phone in self.phones.items())


def _points(text: str) -> Fraction:
    return int(text.removesuffix("½") or 0) + Fraction(text.endswith("½"), 2)


def play_a_night(
    folder: Path, games: int, seed: int, mishaps: tuple[str, ...] = MISHAPS, patience: int = 200
) -> tuple[Evening, list[int]]:
    """Fails at the first thing that is wrong. Gives the program's allocated blocks after each game too."""
    blocks = []
    with closing(Evening(folder, seed, mishaps, patience)) as evening:
        kinds = [KINDS[number * 2 // 3 % len(KINDS)] for number in range(games)]
        for game in kinds:
            evening.play(game)
            evening.check()
            blocks.append(evening.host.do("objects"))
        evening.host.do("show_podium")
        evening.check()
    with closing(Store(folder)) as store:
        assert sorted(each.game for each in store.finished.results()) == sorted(kinds), "counted once each"
    assert not (folder / "errors.log").exists(), (folder / "errors.log").read_text(encoding="utf-8")
    return evening, blocks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    for mishaps in (MISHAPS, MISHAPS[:-1]):
        with tempfile.TemporaryDirectory() as folder:
            evening, blocks = play_a_night(Path(folder), flags.games, flags.seed, mishaps)
        print(", ".join(f"{count} {kind}" for kind, count in evening.happened.most_common()))
        print(
            "The score was the tally after every game:",
            *(f"{who} {float(n):g}" for who, n in evening.tally.items()),
            flush=True,
        )
    growth = max(blocks) / max(blocks[: len(blocks) // 2 or 1]) - 1
    print(f"Blocks allocated after each game: {blocks}. Over the second half: {growth:+.1%}")
    assert growth < MOST_GROWTH, "memory is not flat"


if __name__ == "__main__":
    main()
