"""Drops, reloads and host restarts in the instant after a tap, with a ledger of the moves that were meant."""

import random
import time
from collections import Counter

from tests.phones.browser import Phone
from tests.phones.hosted import HostProcess
from tests.phones.tables import GUESTS, dealt

KINDS = ("drop", "sleep before", "sleep after", "reload", "restart")
_DEAF, _DUMB = "socket.onmessage = socket.onclose = null", "socket.send = () => {}"
_WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def survive(browser, folder, mishaps, seed=1):
    """One move for each mishap. Fails at the first that is lost or doubled, and gives the count of each."""
    rng, ledger = random.Random(seed), []
    host = HostProcess(folder, dealt("makao", "phone,phone", seed))
    phones = [Phone(browser, host) for _ in range(2)]
    try:
        for phone, name in zip(phones, GUESTS, strict=False):
            phone.open().join(name)
        _agree(host, phones, ledger)
        for mishap in mishaps:
            mover = phones[phones[0].view["to_act"]]
            ledger.append(_endless_move(mover, rng))
            _suffer(mishap, host, mover, rng.choice([mover, *phones]), ledger[-1], rng.random() ** 3 * 0.05)
            _agree(host, phones, ledger)
        assert [phone.seat for phone in phones] == [0, 1] and not any(phone.faults for phone in phones)
    finally:
        for phone in phones:
            phone.close()
        host.kill()
    return Counter(mishaps)


def _endless_move(phone, rng):
    plays = [move for move, (offer, _) in phone.ways().items() if len(offer["cards"]) == 1]
    others = [move for move, (offer, _) in phone.ways().items() if not offer["cards"]]
    return rng.choice(plays if plays and len(phone.hand()) > 2 else others)


def _suffer(mishap, host, mover, victim, move, delay):
    """A sleeping phone's socket dies silently: before its move gets out, or before the answer gets in."""
    if mishap.startswith("sleep"):
        victim.page.evaluate(f"void ({_DEAF}, {_DUMB if mishap == 'sleep before' else 0})")
    mover.make(move)
    time.sleep(delay)
    if mishap == "drop":
        victim.page.evaluate("socket.close()")
    elif mishap == "reload":
        victim.page.reload()
    elif mishap == "restart":
        host.kill()
        host.start()
    else:
        victim.page.evaluate(_WAKE)


def _agree(host, phones, ledger):
    for phone in phones:
        phone.wait_for(f'body:has(#notice:empty)[data-moment="{host.id} {len(ledger)}"]')
        host.until(lambda phone=phone: phone.page.evaluate("socket.readyState === socket.OPEN"), "a socket")
        assert sorted(phone.hand()) == sorted(phone.view["piles"][f"hand{phone.seat}"])
    assert host.saved_moves() == ledger
