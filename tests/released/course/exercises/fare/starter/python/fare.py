# Ask for the age and the zones, then print the fare.
