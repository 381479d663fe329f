"""A click belongs to the decision that was on screen when its burst began."""

from cardtable.ui.inputs import Press


class Bursts:
    def __init__(self) -> None:
        self._began_on: object = None

    def admits(self, press: Press, decision: object) -> bool:
        """`decision` is any value that differs once something else is asked of the player."""
        if press.clicks == 1:
            self._began_on = decision
        elif decision != self._began_on:
            self._began_on = None
        return self._began_on is not None
