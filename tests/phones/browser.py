"""The page in Chromium, worked by a finger or by keys."""

import json
import shutil
import time
from contextlib import contextmanager
from importlib.util import find_spec

CHROMIUM = shutil.which("google-chrome") or shutil.which("chromium")
MISSING = (
    ""
    if CHROMIUM and find_spec("playwright")
    else "the page is tested in Chromium by Playwright: see .ci/run"
)
INSECURE_NAME = "table.test"
"""Leads to loopback, but unlike localhost is no secure origin, just as an address on Wi-Fi is not."""
_FLAGS = [
    f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
_BURST = 0.37
"""How long the page takes a tap in the same place for part of the last one."""
_CORNER = """node => {
    const box = node.getBoundingClientRect(), inset = node.offsetWidth * 0.2;
    for (const down of [1, 2, 0.6, 3]) for (const across of [1, 0.6, 1.5, 2, 0.3]) {
        const [x, y] = [box.left + inset * across, box.top + inset * down];
        if (document.elementFromPoint(x, y) === node) return [x, y];
    }
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    def __init__(self, browser, table, size=(360, 640), language="en", moving=False, scale=1):
        self.table = table
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=language,
            reduced_motion="no-preference" if moving else "reduce",
        )
        self.context.set_default_timeout(60_000)
        self.faults, self.heard = [], []
        self.view = self.seat = None
        self._tapped = 0, 0, 0
        self.page = self.new_page()

    def new_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        return page

    def _hear(self, text):
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "seated":
            self.seat = message["seat"]

    def open(self, host="127.0.0.1"):
        self.page.goto(f"http://{self.table.address.replace('127.0.0.1', host)}/#{self.table.code}")
        return self

    def join(self, name="Ola"):
        self.page.fill("#name", name)
        self.page.tap("#join")
        self.wait_for("#read, #table:not([hidden])")
        return self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector):
        self.table.until(lambda: self.has(selector), selector)

    def catch_up(self):
        table = self.table
        table.until(lambda: self.has(f'[data-moment="{table.moment(self.seat)}"]'), "the latest view")

    def hand(self):
        return self.page.eval_on_selector_all("#hand button", "nodes => nodes.map(node => node.dataset.card)")

    def reachable(self):
        """How many cards of the hand a finger can hit."""
        return self.page.eval_on_selector_all("#hand button", f"nodes => nodes.filter({_CORNER}).length")

    def corner(self, card):
        """A point of the card that no other covers."""
        node = self.page.locator(f'#hand [data-card="{card}"][aria-pressed=false]').first
        return self.table.until(lambda: node.evaluate(_CORNER), f"{card} to be in reach")

    def touch(self, card):
        x, y = self.corner(card)
        if abs(x - self._tapped[0]) + abs(y - self._tapped[1]) < 40:
            time.sleep(max(0, self._tapped[2] + _BURST - time.monotonic()))
        self.page.touchscreen.tap(x, y)
        self._tapped = x, y, time.monotonic()

    def press(self, label, within="#mine"):
        if within == "#sheet":
            time.sleep(_BURST)
        self.page.locator(within).get_by_role("button", name=label, exact=True).tap()

    def answer(self, place):
        time.sleep(_BURST)
        self.page.locator("#sheet .choices button").nth(place).tap()

    def drag(self, start, end):
        """With a finger, which Playwright itself can only tap with."""
        fingers = self.context.new_cdp_session(self.page)
        path = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
        for kind, points in [
            ("touchStart", path[:1]),
            *(("touchMove", [at]) for at in path[1:]),
            ("touchEnd", []),
        ]:
            touches = [{"x": x, "y": y} for x, y in points]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def ways(self):
        """Each move on offer, with its offer, and its action if it has one."""
        turn = self.view["turn"]
        ways = {offer["move"]: (offer, None) for offer in turn["offers"]}
        ways |= {offer["called"]: (offer, None) for offer in turn["offers"] if "called" in offer}
        return ways | {offer["move"]: (offer, each) for each in turn["actions"] for offer in each["offers"]}

    def make(self, move):
        """Does what leads to `move`, and leaves the host to be pumped."""
        turn, (offer, action) = self.view["turn"], self.ways()[move]
        choices = [turn["choices"][step] for step in offer["steps"]]
        if move != offer["move"]:
            self.press(turn["call"])
        if action:
            self.press(action["label"])
        elif turn["arrange"]:
            self.arrange(offer["cards"], self.view["piles"][turn["arrange"]["pile"]])
            self.press(turn["confirm"])
        else:
            for card in offer["cards"]:
                self.touch(card)
            if not (choices and choices[0]["pile"]) and self.has(
                "body:not(:has(#sheet[open])) #confirm:enabled"
            ):
                self.press(turn["confirm"])
        rivals = (
            action["offers"]
            if action
            else [each for each in turn["offers"] if each["cards"] == offer["cards"]]
        )
        for depth, choice in enumerate(choices):
            left = [
                each["steps"][depth] for each in rivals if each["steps"][:depth] == offer["steps"][:depth]
            ]
            if choice["pile"]:
                self.press(choice["label"])
            else:
                self.answer(list(dict.fromkeys(left)).index(offer["steps"][depth]))

    def arrange(self, wanted, lying):
        coming, going = list(wanted), []
        for card in lying:
            coming.remove(card) if card in coming else going.append(card)
        for card in coming:
            if going:
                self.touch_in_tray(going.pop(), staged=True)
            self.touch_in_tray(card, staged=False)

    def touch_in_tray(self, card, staged):
        cards = self.page.locator(f'#hand [data-card="{card}"]')
        node = cards.first if staged else cards.last
        time.sleep(max(0, self._tapped[2] + _BURST - time.monotonic()))
        self.page.touchscreen.tap(*self.table.until(lambda: node.evaluate(_CORNER)))
        self._tapped = *self._tapped[:2], time.monotonic()

    def close(self):
        self.context.close()
