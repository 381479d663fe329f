"""The page in Chromium, worked by a finger or by keys."""

import json
import shutil
import time
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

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
    # Each window would load an address bar's pages, which cost more than ours.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,Translate,MediaRouter,GlobalMediaControls,HttpsUpgrades",
]
_ECHO, _APART = 0.12, 0.5
"""Seconds between the two halves of a doubled tap, and between taps that are meant."""
_SOCKET = """WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.socket = this;
        this.addEventListener("message", event => setTimeout(() => this.hear?.(event), LAG));
        this.addEventListener("close", () => setTimeout(() => this.lose?.(), LAG));
    }
    set onclose(lose) { this.lose = lose; }
    set onmessage(hear) { this.hear = hear; }
    send(text) { setTimeout(() => this.readyState === this.OPEN && super.send(text), LAG); }
}"""
_CORNER = """node => {
    const box = node.getBoundingClientRect(), inset = node.offsetWidth * 0.2;
    for (const down of [1, 2, 0.6, 3]) for (const across of [1, 0.6, 1.5, 2, 0.3]) {
        const [x, y] = [box.left + inset * across, box.top + inset * down];
        if (document.elementFromPoint(x, y) === node) return [x, y];
    }
}"""
_MIDDLE = """node => {
    node.scrollIntoView({block: "nearest"});
    const box = node.getBoundingClientRect(), [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const still = !node.closest("dialog")?.getAnimations().length;
    return still && node.contains(document.elementFromPoint(x, y)) && [x, y];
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
    """A clumsy one doubles every tap, and its messages take 150 ms there and back."""

    def __init__(self, browser, table, size=(360, 640), language="en", *, clumsy=True, moving=False, scale=1):
        self.table, self.clumsy = table, clumsy
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=language,
            reduced_motion="no-preference" if moving else "reduce",
        )
        self.context.set_default_timeout(60_000)
        self.context.add_init_script(_SOCKET.replace("LAG", "75" if clumsy else "0"))
        self.faults, self.heard, self.sent = [], [], []
        self.view = self.party = self.seat = None
        self._clock = 0
        self.new_page()

    def new_page(self):
        page = self.page = self.context.new_page()
        self._screen = self.context.new_cdp_session(page)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text[-300:])
        )
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: self.sent.append(text)))

    def _hear(self, text):
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] in ("view", "party"):
            setattr(self, message["type"], message)
        elif message["type"] == "seated":
            self.seat = message["seat"]

    def open(self, host="127.0.0.1"):
        self.page.goto(f"http://{self.table.address.replace('127.0.0.1', host)}/#{self.table.code}")
        return self

    def knock(self, name="Ola"):
        self.page.fill("#name", name)
        self.tap("#join")
        return self

    def join(self, name="Ola"):
        self.knock(name).wait_for("body:not([data-screen=door])")
        return self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector):
        self.table.until(lambda: self.has(selector), selector)

    def catch_up(self):
        table = self.table
        table.until(lambda: self.has(f'[data-moment="{table.moment(self.seat)}"]'), "the latest view")

    def misfits(self):
        """What is out of sight, cut, or lying over something else."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self.page.evaluate(Path(__file__).with_name("measure.js").read_text(encoding="utf-8"))

    def hand(self):
        return self.page.eval_on_selector_all("#hand button", "nodes => nodes.map(node => node.dataset.card)")

    def reachable(self):
        """How many cards of the hand a finger can hit."""
        return self.page.eval_on_selector_all("#hand button", f"nodes => nodes.filter({_CORNER}).length")

    def corner(self, card, kind="", selected=False):
        """A point of the card that no other covers."""
        node = self.page.locator(
            f'#hand [data-card="{card}"][aria-pressed={json.dumps(selected)}]{kind}'
        ).first
        return self.table.until(lambda: node.evaluate(_CORNER), f"{card} to be in reach")

    def _finger(self, kind, point, seconds):
        """The page goes by an event's own time, so a test need not sleep between taps."""
        self._clock += seconds
        points = [{"x": point[0], "y": point[1]}] if kind != "touchEnd" else []
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self._clock}
        )

    def _put_down(self, point):
        self._clock = max(self._clock + _APART, time.time())
        self._finger("touchStart", point, 0)

    def tap_at(self, point, between=None):
        """`between` is what happens before the tap's echo."""
        self._put_down(point)
        self._finger("touchEnd", point, 0.03)
        if self.clumsy:
            (between or self.table.pump)()
            self._finger("touchStart", (point[0] + 2, point[1] + 1), _ECHO)
            self._finger("touchEnd", point, 0.03)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def middle(self, target):
        node = self.page.locator(target).first if isinstance(target, str) else target
        return self.table.until(lambda: node.count() and node.evaluate(_MIDDLE), f"{target} to be in reach")

    def tap(self, target, between=None):
        self.tap_at(self.middle(target), between)

    def touch(self, card):
        self.tap_at(self.corner(card))

    def press(self, label, within="#mine"):
        self.tap(self.page.locator(within).get_by_role("button", name=label, exact=True))

    def answer(self, place):
        self.tap(self.page.locator("#sheet[open] .choices button").nth(place))

    def drag(self, *points):
        self._put_down(points[0])
        for start, end in pairwise(points):
            for step in range(1, 7):
                self._finger(
                    "touchMove", [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)], 0.05
                )
        self._finger("touchEnd", points[-1], 0.3)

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
        if move != offer["move"] and not self.has("#call[aria-pressed=true]"):
            self.press(turn["call"])
        if action:
            self.press(action["label"])
        elif turn["arrange"]:
            self.arrange(offer["cards"])
            self.press(turn["confirm"])
        else:
            for card in offer["cards"]:
                self.touch(card)
            if not (choices and choices[0]["pile"]) and self.has(
                "body:not(:has(#sheet[open])) #confirm[aria-disabled=false]"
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

    def tray(self):
        """The cards that lie in the row above the hand."""
        return self.page.eval_on_selector_all(
            "#hand .staged", "nodes => nodes.map(node => node.dataset.card)"
        )

    def arrange(self, wanted):
        coming, going = list(wanted), []
        for card in self.tray():
            coming.remove(card) if card in coming else going.append(card)
        for card in coming:
            if going:
                self.tap_at(self.corner(going.pop(), ".staged"))
            self.tap_at(self.corner(card, ":not(.staged)"))

    def close(self):
        self.context.close()
