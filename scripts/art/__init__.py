"""Every picture in the game, drawn as SVG. `scripts/make_art.py` writes them into `assets/`."""
