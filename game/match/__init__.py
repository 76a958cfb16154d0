"""Levels, seats, the turn loop and records: rules, physics and rivals joined, with no window."""
