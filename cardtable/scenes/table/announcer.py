"""Gives events their sounds, their lines in the log, and the words that pop up at a seat: "Skipped!"."""

from cardtable.games.wording import Remark
from cardtable.model.cues import Cue
from cardtable.model.events import Effect, Event, Moved, Why
from cardtable.scenes.table.board import AnyBoard
from cardtable.scenes.table.tags import Tag
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import Canvas
from cardtable.ui.particles import Particles
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, HEADING, PANEL, Style
from cardtable.ui.tween import Tween, ease_out

_CUES = {
    Why.PLAY: Cue.PLACE,
    Why.FLIP: Cue.PLACE,
    Why.ARRANGE: Cue.PLACE,
    Why.BURN: Cue.BURN,
    Why.PICKUP: Cue.FORFEIT,
    Why.PENALTY: Cue.FORFEIT,
}
_READ_SECONDS, _SHOUT_SECONDS = 0.45, 1.4
_RISE = 6
_FAR_SHOUT = Style(HEADING.font, 18)


class Announcer:
    def __init__(self, board: AnyBoard, audio: Audio) -> None:
        self._board, self._audio = board, audio
        self.log: list[str] = []
        self.shouts: dict[int, tuple[Remark, Tween]] = {}
        """The latest at each seat."""
        self._sparks = Particles()

    def start_over(self) -> None:
        """Falls silent, with the log of the view on show."""
        self.shouts.clear()
        self.log = self._board.wording.log(self._board.view.history, self._board.names)

    def announce(self, event: Event, *, still: bool) -> float:
        """Returns how long the words need to be read."""
        board = self._board
        remark = board.wording.remark(event, board.names)
        if cue := _CUES.get(event.why) if isinstance(event, Moved) else remark and remark.cue:
            self._audio.play(cue)
        if isinstance(event, Moved) and event.why is Why.BURN and not still:
            self._sparks.flare(board.geometry.pile.centre, board.geometry.pile.height)
        if remark and remark.line:
            self.log.append(remark.line)
        if not (remark and remark.shout and isinstance(event, Effect)):
            return 0
        self.shouts[event.seat] = remark, Tween(_SHOUT_SECONDS)
        return _READ_SECONDS

    def update(self, seconds: float) -> bool:
        showing = [age.advance(seconds) for _, age in self.shouts.values()]
        self.shouts = {seat: shout for seat, shout in self.shouts.items() if not shout[1].done}
        return self._sparks.update(seconds) or any(showing)

    def draw(self, canvas: Canvas, *, still: bool) -> None:
        """A shout rises over the seat's own hand, where it hides no pile and no badge."""
        self._sparks.draw(canvas)
        for seat, (remark, age) in self.shouts.items():
            geometry = self._board.geometry
            room, style = (
                geometry.seats[seat],
                geometry.lettered(HEADING if geometry.is_close(seat) else _FAR_SHOUT),
            )
            tag = Tag(remark.shout, remark.icon, PANEL, BRIGHT_BRASS, BRASS, style)
            rect = tag.rect(canvas, style.size * 1.55, room.box.width)
            rise = _RISE * (1 if still else ease_out(min(1, age.progress * 5)))
            tag.draw(canvas, rect.move_to(midbottom=room.reaction).move(0, _RISE - rise))
