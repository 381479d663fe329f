"""The games to choose from or, while the phones vote, the ballot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.model.card import parse_cards
from cardtable.model.party import Member
from cardtable.modes.night import voting
from cardtable.modes.night.night import Night
from cardtable.scenes.night.parts import draw_face, serif
from cardtable.scenes.parts.ornament import fan, mark_chosen
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, GAP, INK, IVORY, OLD_BRASS, PAD, SMALL, TIGHT, Style, mix
from cardtable.ui.widgets import Widget


@dataclass(eq=False)
class _GameTile(Button):
    game: Game = field(kw_only=True)
    note: str = field(kw_only=True)
    voters: Sequence[Member] = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, lit = self.rect, self.primary or self.hovered or self.voters
        felt = self.game.felt if lit else mix(self.game.felt, INK, 0.45)
        canvas.panel(rect, felt, BRASS if self.hovered else OLD_BRASS, lit=True)
        title = serif(min(24, rect.height * 0.2))
        foot = rect.bottom - TIGHT - (canvas.line_height(SMALL) if self.note else 0)
        picture = rect.move_to(height=foot - rect.top - canvas.line_height(title))
        if self.voters:
            size = min(picture.height - PAD, rect.width * 0.45)
            step = min(size + 2, (rect.width - size - GAP) / max(1, len(self.voters) - 1))
            for number, voter in enumerate(self.voters):
                x = rect.centerx + (number - (len(self.voters) - 1) / 2) * step
                draw_face(canvas, voter, (x, picture.centery + 3), size)
        else:
            height = min(picture.height - PAD - TIGHT, rect.width * 0.5)
            fan(canvas, parse_cards(self.game.emblem), (rect.centerx, picture.centery + 2), height)
        canvas.text(
            self._short_label(canvas, title),
            (rect.centerx, picture.bottom),
            title,
            IVORY,
            "midtop",
            rect.width - GAP,
        )
        canvas.text(self.note, (rect.centerx, foot), SMALL, IVORY, "midtop", rect.width - GAP)
        if self.primary:
            mark_chosen(canvas, rect)

    def _short_label(self, canvas: Canvas, style: Style) -> str:
        """A long title goes by its first half."""
        fits = canvas.text_width(self.label, style) <= self.rect.width - GAP
        return self.label if fits or "," not in self.label else canvas.put(self.label).partition(",")[0]


def game_tiles(night: Night, rect: FRect) -> Iterable[Widget]:
    """Pressing one settles it, whatever the vote."""
    party, ballot = night.party, night.party.ballot
    choices = voting.choices(party)
    for cell, choice in zip(columns(rect, [1] * len(choices), GAP + TIGHT), choices, strict=True):
        if ballot and ballot.game:
            game, note = GAMES[ballot.game], ""
            settle = partial(night.plan, replace(party.plan, options=choice.options))
        else:
            game, note = GAMES[choice.id], choice.note
            settle = partial(night.choose_game, choice.id)
        yield _GameTile(
            cell,
            choice.label,
            settle,
            primary=not ballot and choice.id == party.plan.game,
            name=f"choose {choice.id}",
            game=game,
            note=note,
            voters=choice.voters if ballot else (),
        )
