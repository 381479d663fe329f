"""Eight phones on loopback at a table of Shed: how soon a move reaches them, and what it costs the table.

python -m scripts.benchmarks.bench_phones [--moves 300] [--idle 20]

The table is the real application at 1280×800 with no display. The phones are sockets, so a time runs from a
move being sent to the last of the other seven having read its view. The first load is measured in Chromium.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.phones import browser
from tests.phones.hosted import HostProcess
from tests.phones.tables import GUESTS, dealt

PAUSES = (0.1, 0.1, 0.3, 0.6, 2.2)
"""Between moves, so that some arrive while cards fly and some while the table dozes."""
SETTLING_SECONDS = 5


async def next_view(phone: ClientConnection) -> tuple[dict[str, Any], float]:
    while (message := json.loads(await phone.recv()))["type"] != "view":
        assert message["type"] != "refused", message
    return message, time.monotonic()


async def play(host: HostProcess, moves: int, idle: float) -> tuple[list[float], list[float]]:
    """The seconds that each move took to arrive, and when play began and ended and idling began and ended."""
    rng, phones, delays = random.Random(1), [], []
    for number, name in enumerate(GUESTS):
        phones.append(await connect(f"ws://{host.address}/socket", proxy=None, ping_interval=None))
        join = {"type": "join", "code": host.code, "name": name, "language": ("en", "pl")[number % 2]}
        await phones[-1].send(json.dumps(join))
        assert json.loads(await phones[-1].recv())["seat"] == number
    heard = await asyncio.gather(*map(next_view, phones))
    await asyncio.sleep(SETTLING_SECONDS)
    marks = [time.monotonic()]
    while len(delays) < moves and (seat := heard[0][0]["to_act"]) is not None:
        await asyncio.sleep(rng.choice(PAUSES))
        view = heard[seat][0]
        plays = [move for move in view["moves"] if move != "pickup"] or view["moves"]
        sent = time.monotonic()
        await phones[seat].send(
            json.dumps({"type": "move", "number": view["number"], "move": rng.choice(plays)})
        )
        heard = await asyncio.gather(*map(next_view, phones))
        delays.append(max(at for other, (_, at) in enumerate(heard) if other != seat) - sent)
    marks.append(time.monotonic())
    await asyncio.sleep(SETTLING_SECONDS)
    marks.append(time.monotonic())
    while time.monotonic() < marks[-1] + idle:
        for phone in phones:
            await asyncio.sleep(3 / len(phones))  # The page's heartbeat.
            await phone.send('{"type": "ping"}')
            await phone.recv()
    marks.append(time.monotonic())
    await asyncio.gather(*(phone.close() for phone in phones))
    return delays, marks


def first_load() -> int:
    """The bytes on the wire until Win Lane's heaviest table is on the screen."""
    with tempfile.TemporaryDirectory() as folder, browser.chromium() as chromium:
        host, requests = HostProcess(folder, dealt("winlane", "phone,human", level=2)), []
        phone = browser.Phone(chromium, host)
        phone.page.on("requestfinished", requests.append)
        phone.open().join().page.wait_for_timeout(2000)
        host.close()
        sizes = [request.sizes() for request in requests]
        return sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)


def spread(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms, of {len(seconds)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300)
    parser.add_argument("--idle", type=float, default=20, help="seconds")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        host = HostProcess(folder, dealt("shed", ",".join(["phone"] * len(GUESTS)), decks=2))
        try:
            delays, (began, ended, dozed, woke) = asyncio.run(play(host, flags.moves, flags.idle))
        finally:
            host.close()
        turns = json.loads(host.frames.read_text(encoding="utf-8"))
    frames = [(clock, cpu) for at, clock, cpu, drew, _ in turns if drew and began <= at <= ended]
    (first_at, first_cpu), *_, (last_at, last_cpu) = [
        (at, used) for at, *_, used in turns if dozed <= at <= woke
    ]
    print(f"From a move to every other phone: {spread(delays)} (aim: 50 ms)")
    print(f"The table's frames, by the clock: {spread([clock for clock, _ in frames])} (aim: 8 ms)")
    print(f"The table's frames, in CPU time: {spread([cpu for _, cpu in frames])}")
    print(f"Idle and muted: {(last_cpu - first_cpu) / (last_at - first_at):.1%} of a core (aim: 2%)")
    print(f"First load: {browser.MISSING or f'{first_load() / 1e6:.2f} MB'} (aim: 1.5 MB)")


if __name__ == "__main__":
    main()
