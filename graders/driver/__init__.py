"""Plays sessions with a built program, turn by turn, and ends those that pass a limit."""
