"""Text in, facts out. Readers know no exercise and no process."""
