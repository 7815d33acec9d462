"""The body mass index, and its category."""

# Write your program here. To read a line: input("Your prompt: ")
