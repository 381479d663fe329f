"""Phones as hands: the server, what it tells each seat, and the page. Loaded only for a phone seat."""
