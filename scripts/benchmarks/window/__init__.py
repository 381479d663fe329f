"""The parts of `bench_window.py`."""
