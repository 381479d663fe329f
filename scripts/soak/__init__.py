"""Long random runs that look for faults. The tests include a short one of each."""
