"""Eight seats and sixteen watchers at a table of Shed: how soon a move reaches them all, and at what cost.

python -m scripts.benchmarks.bench_phones [--moves 300] [--idle 20]

The table is the real application at 1920×1080 with no display. The phones are sockets on loopback, in two
languages. A time runs from a move being sent, through its save, to the last phone having read its view. The
first load is measured in Chromium.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from cardtable.model.party import MOST_WATCHERS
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


async def play(host: HostProcess, moves: int) -> tuple[list[ClientConnection], list[float]]:
    """The phones, and the seconds that each move took to arrive."""
    rng, phones, delays = random.Random(1), [], []
    for number, name in enumerate([*GUESTS, *(f"Watcher {number}" for number in range(MOST_WATCHERS))]):
        phones.append(
            await connect(f"ws://{host.address}/socket", proxy=None, ping_interval=None, max_queue=None)
        )
        join = {"type": "join", "code": host.code, "name": name, "language": ("en", "pl")[number % 2]}
        await phones[-1].send(json.dumps(join))
        assert json.loads(await phones[-1].recv())["seat"] == (number if name in GUESTS else None)
    heard = await asyncio.gather(*map(next_view, phones))
    await asyncio.sleep(SETTLING_SECONDS)
    host.do("frames")
    while len(delays) < moves and (seat := heard[0][0]["to_act"]) is not None:
        await asyncio.sleep(rng.choice(PAUSES))
        view = heard[seat][0]
        plays = [move for move in view["moves"] if move != "pickup"] or view["moves"]
        move = {"type": "move", "number": view["number"], "move": rng.choice(plays)}
        sent = time.monotonic()
        await phones[seat].send(json.dumps(move))
        heard = await asyncio.gather(*map(next_view, phones))
        delays.append(max(at for _, at in heard) - sent)
    return phones, delays


async def measure(host: HostProcess, moves: int, idle: float) -> None:
    phones, delays = await play(host, moves)
    frames = [(clock, cpu) for clock, cpu, drew in host.do("frames")[1] if drew]
    print(f"From a move to all {len(phones)} phones: {spread(delays)} (aim: 50 ms)")
    print(f"The table's frames, by the clock: {spread([clock for clock, _ in frames])}")
    print(f"The table's frames, in CPU time: {spread([cpu for _, cpu in frames])}")
    await asyncio.sleep(SETTLING_SECONDS)
    began, used = time.monotonic(), host.do("frames")[0]
    while time.monotonic() < began + idle:
        for phone in phones:
            await asyncio.sleep(3 / len(phones))  # The page's heartbeat.
            await phone.send('{"type": "ping"}')
            await phone.recv()
    print(f"Idle and muted: {(host.do('frames')[0] - used) / (time.monotonic() - began):.1%} of a core")
    await asyncio.gather(*(phone.close() for phone in phones))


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
    round_ = dealt("shed", ",".join(["phone"] * len(GUESTS)), decks=2)
    with tempfile.TemporaryDirectory() as folder, closing(HostProcess(folder, round_, (1920, 1080))) as host:
        asyncio.run(measure(host, flags.moves, flags.idle))
    print(f"First load: {browser.MISSING or f'{first_load() / 1e6:.2f} MB'} (aim: 1.5 MB)")


if __name__ == "__main__":
    main()
