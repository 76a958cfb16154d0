"""Painters. Each takes the scale first, then plain values, and returns a new picture."""
