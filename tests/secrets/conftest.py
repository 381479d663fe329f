from tests.ui.conftest import app, launch

__all__ = ["app", "launch"]
