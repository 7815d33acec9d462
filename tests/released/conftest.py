# The pytest plugin would grade the course in them.
collect_ignore = ["course", "kit"]
