"""Making a failure useful: the known mistake behind it, and the shortest case that shows it."""
