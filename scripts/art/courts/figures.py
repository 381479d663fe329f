"""The cast of twelve, and how a figure is put together and framed."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.art.courts import faces, hair, headwear, props, robes
from scripts.art.courts.hair import Hair
from scripts.art.palette import (
    AUBURN,
    BLACK,
    BLUE,
    BRASS,
    BROWN,
    CHESTNUT,
    FAIR,
    GILT,
    GOLD,
    GREEN,
    INK,
    IVORY,
    NAVY,
    OLIVE,
    PARCHMENT,
    RED,
    SILVER,
    WOOD,
    Dye,
    Livery,
)
from scripts.art.svg import around, at, circle, clipped, line, path, polar, polygon

# The frame steps in at two corners to leave the indices clear.
FRAME = "M-96-236H156Q164-236 164-228V92H108Q96 92 96 104V236H-156Q-164 236-164 228V-92H-108Q-96-92-96-104Z"
UPPER_HALF = polygon([(-180, -252), (180, -252), (180, 35), (-180, -35)])
HEAD = (0, -141)
GRIP = (120, -46)


@dataclass(frozen=True)
class Figure:
    skin: Dye
    face: str
    hair: Hair
    hat: Callable[[Livery], str]
    prop: Callable[[Livery], str]
    beard: str = ""
    looks_right: bool = False


CAST = {
    "KS": Figure(
        FAIR, faces.gentleman(FAIR, SILVER.dark, BLUE.base, -1, aged=True), hair.scrolled(SILVER),
        headwear.spired_crown, props.sword, hair.forked_beard(SILVER), looks_right=True,
    ),
    "KH": Figure(
        FAIR, faces.gentleman(FAIR, AUBURN.dark, GREEN.base, 0, aged=True), hair.scrolled(AUBURN),
        headwear.imperial_crown, props.sceptre, hair.pointed_beard(AUBURN),
    ),
    "KD": Figure(
        OLIVE, faces.profile(OLIVE, CHESTNUT.dark, WOOD), hair.swept_back(CHESTNUT),
        headwear.lozenge_crown, props.axe, hair.profile_beard(CHESTNUT), looks_right=True,
    ),
    "KC": Figure(
        BROWN, faces.gentleman(BROWN, SILVER.base, WOOD, 1, aged=True), hair.ringlets(SILVER),
        headwear.trefoil_crown, props.orb_staff, hair.curly_beard(SILVER),
    ),
    "QS": Figure(
        FAIR, faces.lady(FAIR, INK, NAVY.base, 2, NAVY.light, RED.dark), hair.bob(BLACK),
        headwear.sunray_diadem, props.lily,
    ),
    "QH": Figure(
        FAIR, faces.lady(FAIR, AUBURN.dark, GREEN.base, 1, FAIR.dark), hair.long_waves(AUBURN),
        headwear.pearl_coronet, props.rose, looks_right=True,
    ),
    "QD": Figure(
        FAIR, faces.lady(FAIR, WOOD, BLUE.base, 1.5, FAIR.light) + faces.BEAUTY_SPOT, hair.finger_waves(GILT),
        headwear.feathered_tiara, props.mirror,
    ),
    "QC": Figure(
        BROWN, faces.lady(BROWN, INK, WOOD, 1.5, GOLD), hair.plaits(BLACK),
        headwear.petal_crown, props.fan, looks_right=True,
    ),
    "JS": Figure(
        OLIVE, faces.profile(OLIVE, INK, WOOD), hair.swept_back(BLACK),
        headwear.plumed_helmet, props.halberd, hair.profile_moustache(BLACK), looks_right=True,
    ),
    "JH": Figure(
        FAIR, faces.profile(FAIR, WOOD, BLUE.base), hair.swept_back(GILT),
        headwear.beret, props.arrow,
    ),
    "JD": Figure(
        BROWN, faces.gentleman(BROWN, INK, WOOD, 1), hair.ringlets(BLACK),
        headwear.turned_cap, props.trumpet, hair.PENCIL_MOUSTACHE, looks_right=True,
    ),
    "JC": Figure(
        FAIR, faces.gentleman(FAIR, CHESTNUT.dark, GREEN.base, 1.5), hair.pageboy(CHESTNUT),
        headwear.hunting_cap, props.pennant,
    ),
}  # fmt: skip


def sunburst() -> str:
    rays = around(36, path(polygon([(0, 0), polar(300, -2.5), polar(300, 2.5)]), PARCHMENT))
    return rays + circle(0, 0, 82, PARCHMENT, GOLD, 1.6) + circle(0, 0, 77, "none", IVORY, 2)


def _dressed(rank: str, suit: str, livery: Livery) -> str:
    """A figure from the waist up, looking left, without its arm."""
    figure = CAST[rank + suit]
    if rank == "Q":
        backcloth = at(*HEAD, headwear.veil(livery)) if suit == "C" else robes.standing_collar(livery)
        robe, neck_width = robes.queen(suit, livery, figure.skin), 16
    else:
        backcloth = ""
        robe, neck_width = robes.king(suit, livery) if rank == "K" else robes.jack(suit, livery), 19
    behind = at(*HEAD, figure.hair.behind, faces.neck(figure.skin, neck_width))
    head = at(*HEAD, figure.face, figure.beard, figure.hair.before, figure.hat(livery))
    return backcloth + behind + robe + head


def _half(rank: str, suit: str, livery: Livery) -> str:
    figure = CAST[rank + suit]
    person = at(-2, 0, _dressed(rank, suit, livery), flip=figure.looks_right)
    arm = at(*GRIP, props.forearm(livery), figure.prop(livery), props.hand(figure.skin, livery))
    return clipped(UPPER_HALF, at(*HEAD, sunburst()), person, arm)


def framed(*parts: str) -> str:
    return clipped(FRAME, *parts) + line(FRAME, BRASS, 4.4) + line(FRAME, GOLD, 1.8)


def court(rank: str, suit: str, livery: Livery) -> str:
    return framed(around(2, _half(rank, suit, livery)), robes.sash(livery))
