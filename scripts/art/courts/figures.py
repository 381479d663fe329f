"""The cast of twelve, and how a figure is put together and framed."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.art.courts import faces, hair, headwear, props, robes
from scripts.art.courts.hair import Hair
from scripts.art.palette import (
    AUBURN,
    BLACK,
    BRASS,
    CHESTNUT,
    GILT,
    GOLD,
    IVORY,
    PARCHMENT,
    SILVER,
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
    hair: Hair
    hat: Callable[[Livery], str]
    prop: Callable[[Livery], str]
    beard: str = ""
    looks_right: bool = False


CAST = {
    "KS": Figure(
        hair.scrolled(SILVER), headwear.spired_crown, props.sword, hair.forked_beard(SILVER), looks_right=True
    ),
    "KH": Figure(hair.scrolled(AUBURN), headwear.imperial_crown, props.sceptre, hair.pointed_beard(AUBURN)),
    "KD": Figure(
        hair.swept_back(CHESTNUT),
        headwear.lozenge_crown,
        props.axe,
        hair.profile_beard(CHESTNUT),
        looks_right=True,
    ),
    "KC": Figure(hair.ringlets(SILVER), headwear.trefoil_crown, props.orb_staff, hair.curly_beard(SILVER)),
    "QS": Figure(hair.bob(BLACK), headwear.sunray_diadem, props.lily),
    "QH": Figure(hair.long_waves(AUBURN), headwear.pearl_coronet, props.rose, looks_right=True),
    "QD": Figure(hair.finger_waves(GILT), headwear.feathered_tiara, props.mirror),
    "QC": Figure(hair.plaits(BLACK), headwear.petal_crown, props.fan, looks_right=True),
    "JS": Figure(
        hair.swept_back(BLACK),
        headwear.plumed_helmet,
        props.halberd,
        hair.profile_moustache(BLACK),
        looks_right=True,
    ),
    "JH": Figure(hair.swept_back(GILT), headwear.beret, props.arrow),
    "JD": Figure(
        hair.ringlets(BLACK), headwear.turned_cap, props.trumpet, hair.PENCIL_MOUSTACHE, looks_right=True
    ),
    "JC": Figure(hair.pageboy(CHESTNUT), headwear.hunting_cap, props.pennant),
}


def sunburst() -> str:
    rays = around(36, path(polygon([(0, 0), polar(300, -2.5), polar(300, 2.5)]), PARCHMENT))
    return rays + circle(0, 0, 82, PARCHMENT, GOLD, 1.6) + circle(0, 0, 77, "none", IVORY, 2)


def _dressed(rank: str, suit: str, livery: Livery) -> str:
    """A figure from the waist up, looking left, without its arm."""
    figure, face = CAST[rank + suit], faces.FACES[rank + suit]
    if rank == "Q":
        backcloth = at(*HEAD, headwear.veil(livery)) if suit == "C" else robes.standing_collar(livery)
        robe, neck_width = robes.queen(suit, livery, face.skin), 16
    else:
        backcloth = ""
        robe, neck_width = robes.king(suit, livery) if rank == "K" else robes.jack(suit, livery), 19
    behind = at(*HEAD, figure.hair.behind, faces.neck(face.skin, neck_width))
    head = at(*HEAD, face.printed(), figure.beard, figure.hair.before, figure.hat(livery))
    return backcloth + behind + robe + head


def _half(rank: str, suit: str, livery: Livery) -> str:
    figure, face = CAST[rank + suit], faces.FACES[rank + suit]
    person = at(-2, 0, _dressed(rank, suit, livery), flip=figure.looks_right)
    arm = at(*GRIP, props.forearm(livery), figure.prop(livery), props.hand(face.skin, livery))
    return clipped(UPPER_HALF, at(*HEAD, sunburst()), person, arm)


def framed(*parts: str) -> str:
    return clipped(FRAME, *parts) + line(FRAME, BRASS, 4.4) + line(FRAME, GOLD, 1.8)


def court(rank: str, suit: str, livery: Livery) -> str:
    return framed(around(2, _half(rank, suit, livery)), robes.sash(livery))
