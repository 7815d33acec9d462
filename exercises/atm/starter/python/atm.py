"""A cash machine with one account."""

# Write your program here. To read a line: input("Your prompt: ")
