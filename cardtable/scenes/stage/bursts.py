"""A click, or an Enter, belongs to the decision that was on screen when its burst began."""

from cardtable.ui.inputs import Key, Press
from cardtable.ui.tween import Tween

KEY_BURST_SECONDS = 0.3


class Bursts:
    def __init__(self) -> None:
        self._began_on: object = None
        self._keys = Tween()

    def admits(self, press: Press | Key, decision: object) -> bool:
        """`decision` is any value that differs once something else is asked of the player."""
        activates = isinstance(press, Key) and press.activates
        follows = press.clicks > 1 if isinstance(press, Press) else activates and not self._keys.done
        if not follows:
            self._began_on, self._keys = decision, Tween(KEY_BURST_SECONDS * activates)
        elif decision != self._began_on:
            self._began_on = None
        return self._began_on is not None

    def update(self, seconds: float) -> None:
        self._keys.advance(seconds)
