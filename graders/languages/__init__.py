"""Builds a submission in its language, and gives a player for it."""
