"""Tumbling dice. Lengths are in die edges and times in seconds; no rules are known here."""
