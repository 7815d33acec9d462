"""Results in, text out: pure functions that render one result for each kind of reader."""
