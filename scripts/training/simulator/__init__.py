"""Shed and Makao in C++, for self-play alone. `tests/ai/test_simulator.py` holds them to the real rules."""
