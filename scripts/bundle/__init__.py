"""The steps of build_app.py, which run inside its environment."""
