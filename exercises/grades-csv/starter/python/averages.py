"""Averages from one file to another. See README.md."""

# Ask for the two names, read the marks, and write the averages.
