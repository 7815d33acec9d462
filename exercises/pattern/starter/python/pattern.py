"""A triangle of stars and a multiplication table."""

# Write your program here. To read a line: input("Your prompt: ")
