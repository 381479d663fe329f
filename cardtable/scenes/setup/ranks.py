"""The picture of the ranks with their powers, where a tap changes one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.games.powers import Power, PowerSwitch, RankPowers
from cardtable.language import joined, say
from cardtable.model.card import JOKER, SUITS, make_card, parse_card, rank_name
from cardtable.model.options import Options
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CORAL,
    GAP,
    HAIRLINE,
    IVORY,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    TIGHT,
    mix,
)
from cardtable.ui.widgets import Label

PowersOf = Callable[[Options], RankPowers]

_ACROSS = 7
_CARD_SHAPE = 0.65
"""A card's height, as a share of its cell's width."""
_ICON = 16


def add_ranks(form: Form, stage: Stage, draft: Draft, powers_of: PowersOf) -> None:
    table = powers_of(draft.house_rules.options)
    changeable = any(switch.changes is not None for switches in table.values() for switch in switches)
    form.heading(say("Tap a card to change its power") if changeable else say("Card powers"), "star")
    ranks = sorted(table)
    for start in range(0, len(ranks), _ACROSS):
        row = ranks[start : start + _ACROSS]
        cells = columns(FRect(form.stack.left, form.stack.y, form.stack.width, 0), [1] * _ACROSS, TIGHT)
        lines = max(len(_lines(form.canvas, table[rank], cells[0].width)) for rank in row)
        place = form.stack.take(
            _CARD_SHAPE * cells[0].width + 2 * GAP + max(lines, 1) * form.canvas.line_height(CAPTION), TIGHT
        )
        for cell, rank in zip(cells, row, strict=False):
            tap = partial(_tapped, stage, draft, powers_of, rank)
            rect, switches = cell.move_to(height=place.height), table[rank]
            form.add(
                _RankButton(
                    rect, "", tap, name=f"rank {rank}", enabled=bool(switches), rank=rank, switches=switches
                )
            )


def _tapped(stage: Stage, draft: Draft, powers_of: PowersOf, rank: int) -> None:
    """A rank with one power to its name needs no list."""
    only, *others = powers_of(draft.house_rules.options)[rank]
    if only.changes is not None and not others:
        _flip(stage, draft, powers_of, rank, only)
    else:
        stage.push(RankPicker(stage, draft, powers_of, rank))


def _flip(stage: Stage, draft: Draft, powers_of: PowersOf, rank: int, switch: PowerSwitch) -> None:
    """Powers share their options, so one tap may move others. Those are said."""
    before = _all_held(powers_of(draft.house_rules.options))
    draft.change_rules(switch.changes or {})
    after = _all_held(powers_of(draft.house_rules.options))
    others = [each for each in dict.fromkeys([*before, *after]) if each != (rank, switch.power)]
    changes = [
        say("{rank:pl} gain “{power}”", rank=rank_name(holder), power=power.label)
        if (holder, power) in after
        else say("{rank:pl} lose “{power}”", rank=rank_name(holder), power=power.label)
        for holder, power in others
        if ((holder, power) in before) != ((holder, power) in after)
    ]
    if changes:
        stage.toast(say("This also changed: {changes}.", changes=joined(changes, ", ")))


def _all_held(table: RankPowers) -> list[tuple[int, Power]]:
    return [(rank, power) for rank, switches in table.items() for power in _held(switches)]


def _held(switches: Sequence[PowerSwitch]) -> list[Power]:
    return [switch.power for switch in switches if switch.on]


def _lines(canvas: Canvas, switches: Sequence[PowerSwitch], width: float) -> list[str]:
    """Labels wrap between words. A long word is drawn smaller instead."""
    lines: list[str] = []
    for power in _held(switches):
        longest = max(canvas.text_width(word, CAPTION) for word in canvas.put(power.label).split())
        lines += canvas.wrap(power.label, max(longest, width - GAP), CAPTION)
    return lines


@dataclass(eq=False)
class _RankButton(Button):
    rank: int = field(kw_only=True)
    switches: Sequence[PowerSwitch] = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, powers = self.rect, _held(self.switches)
        changeable = any(switch.changes is not None for switch in self.switches)
        edge = BRIGHT_BRASS if self.hovered else OLD_BRASS if changeable else HAIRLINE
        canvas.panel(rect, mix(PANEL, BRASS, 0.13) if powers else PANEL, edge)
        height = _CARD_SHAPE * rect.width
        card = FRect(0, rect.top + GAP, height * ASPECT, height).move_to(centerx=rect.centerx)
        face = parse_card("XR") if self.rank == JOKER else make_card(self.rank, SUITS[self.rank % len(SUITS)])
        canvas.card(face, card.center, card.height, dim=not powers)
        if changeable:
            canvas.icon("pencil", (rect.right - 12, rect.top + 13), 12, MIST)
        for number, icon in enumerate(list(dict.fromkeys(power.icon for power in powers))[:3]):
            canvas.icon(
                icon, ((rect.left + card.left) / 2, card.top + 9 + number * (_ICON + 5)), _ICON, BRASS
            )
        step = canvas.line_height(CAPTION)
        for number, line in enumerate(_lines(canvas, self.switches, rect.width)):
            at = rect.centerx, card.bottom + TIGHT + (number + 0.5) * step
            canvas.text(line, at, CAPTION, IVORY, "center", rect.width - TIGHT)


class RankPicker(Popover):
    width = 560.0

    def __init__(self, stage: Stage, draft: Draft, powers_of: PowersOf, rank: int) -> None:
        super().__init__(stage)
        self.title = say("Powers of {rank:pl}", rank=rank_name(rank))
        self._draft, self._powers_of, self._rank = draft, powers_of, rank

    def fill(self, form: Form) -> None:
        rules = self._draft.house_rules
        for switch in self._powers_of(rules.options)[self._rank]:
            power = switch.power
            if switch.changes is None:
                form.add(Label(form.row(power.label, power.help, 104), say("Always"), SMALL, MIST, "right"))
            else:
                form.toggle(power.label, power.help, switch.on, partial(self._turn, switch), name=power.id)
        if rules.problem:
            form.line()
            form.note(rules.problem, BODY, CORAL)

    def _turn(self, switch: PowerSwitch, _on: bool) -> None:
        _flip(self.stage, self._draft, self._powers_of, self._rank, switch)
