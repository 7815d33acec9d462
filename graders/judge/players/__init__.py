"""Wrappers of a Player: one that remembers, and one that answers extra questions."""
