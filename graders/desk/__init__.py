"""The marking desk: the class report as a working page, served to the marker's own browser."""
