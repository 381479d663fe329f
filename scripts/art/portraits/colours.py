"""The portraits' own dyes. Each picture has a palette to itself, so these can be many."""

from scripts.art.brush import mix
from scripts.art.palette import Dye


def dye(base: str) -> Dye:
    return Dye(base, mix(base, "#140A1E", 0.42), mix(base, "#FFF6E0", 0.38))


PORCELAIN = Dye("#FBE3D0", "#E2AE96", "#F6AFA2")
PEACH = Dye("#F7CFA8", "#DC9C74", "#F29A80")
RUDDY = Dye("#EBB48E", "#C47E5E", "#E0806A")
GOLDEN = Dye("#F3D0A2", "#D6A070", "#EFA586")
TAN = Dye("#D9A06C", "#B07044", "#D8805C")
BRONZE = Dye("#B87A4C", "#8C5230", "#BC6444")
UMBER = Dye("#935A38", "#683820", "#A0523A")
EBONY = Dye("#7C4A30", "#54291A", "#8E4434")
ASHEN = Dye("#DCCBC4", "#A8909A", "#D4B0B0")

JET = Dye("#24222E", "#0E0D14", "#6A7090")
GINGER = Dye("#D2692A", "#8C3614", "#F6A858")
BLONDE = Dye("#F2CE78", "#B8822E", "#FFF4CC")
GREY = Dye("#C4C4C8", "#7C7C8A", "#FFFFFF")
LILAC = Dye("#E2DCEC", "#9C90B8", "#FFFFFF")
LINEN = Dye("#F8F2E4", "#C4B8A8", "#FFFFFF")
