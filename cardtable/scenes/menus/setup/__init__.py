"""The set-up screen: who sits in each seat, the house rules, and the terms of the match."""

from cardtable.scenes.menus.setup.page import SetupPage

__all__ = ["SetupPage"]
