"""The choice of a level, by its backdrop and its name."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.options import Option, Options, OptionValue
from cardtable.scenes.parts.felts import cloth_for
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import mark_chosen
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Choice
from cardtable.ui.felt import Cloth, table_top
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BRASS, GAP, INK, IVORY, MINT, MIST, PAD, SMALL, STORY, TIGHT

_LEAST_HEIGHT, _GREATEST_HEIGHT = 56, 130
_ROOM_FOR_WORDS = 80
_RIM_SCALE = 0.3


def add_levels(
    form: Form,
    game: Game,
    level_option: Option,
    options: Options,
    beaten: Collection[OptionValue],
    change: Callable[[OptionValue], object],
) -> None:
    stories, level = game.stories, options[level_option.name]
    names = [(each, stories[int(each)][0]) for each in level_option.values]
    cloths = [cloth_for(game, {**options, level_option.name: each}) for each in level_option.values]
    height = max(_LEAST_HEIGHT, min(form.stack.room - _ROOM_FOR_WORDS, _GREATEST_HEIGHT))
    place = form.stack.take(height + GAP + form.canvas.line_height(SMALL))
    faces = [game.characters[int(each)] for each in level_option.values]
    form.add(
        LevelChoice(
            place, names, level, change, name=level_option.name, cloths=cloths, faces=faces, beaten=beaten
        )
    )
    form.note(stories[int(level)][1], STORY, IVORY)


@dataclass(eq=False)
class LevelChoice(Choice[OptionValue]):
    cloths: list[Cloth] = field(kw_only=True)
    faces: list[str] = field(kw_only=True)
    beaten: Collection[OptionValue] = field(kw_only=True)

    def cells(self) -> list[FRect]:
        return columns(self.rect.inflate(-GAP, 0), [1] * len(self.choices), PAD)

    def draw(self, canvas: Canvas) -> None:
        levels = zip(self.cells(), self.choices, self.cloths, self.faces, strict=True)
        for cell, (level, name), cloth, face in levels:
            chosen = level == self.value
            picture = cell.move(0, TIGHT).move_to(
                height=cell.height - canvas.line_height(SMALL) - GAP - TIGHT
            )
            canvas.picture(cloth, picture, partial(table_top, cloth=cloth, scale=canvas.scale * _RIM_SCALE))
            beaten = level in self.beaten
            words, icon, fill = (
                (say("Level {level}: beaten", level=level), "trophy", MINT)
                if beaten
                else (say("Level {level}", level=level), "", IVORY)
            )
            tag = Pill(words, icon, fill=fill, ink=INK)
            width = tag.size(canvas)[0]
            side = min(picture.height - PAD, picture.width - width - 2 * GAP - TIGHT)
            both = FRect(0, 0, side + TIGHT + width, side).move_to(center=picture.center)
            draw_portrait(face, canvas, both.move_to(width=side))
            tag.draw(canvas, (both.right - width / 2, both.centery))
            if chosen:
                mark_chosen(canvas, picture)
            canvas.text(name, cell.midbottom, SMALL, BRASS if chosen else MIST, "midbottom", cell.width)
