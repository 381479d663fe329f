"""Where SDL's disk driver records what is played."""

TAPE = "sdlaudio.raw"
"""Its own choice, in the current folder. On Windows it garbles another name, and lets nobody read the file
until the mixer is closed."""
