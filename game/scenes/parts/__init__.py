"""Pieces that the scenes are made of."""
