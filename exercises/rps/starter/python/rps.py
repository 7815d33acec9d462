"""One round of rock, paper, scissors."""

# Write your program here. To read a line: input("Your prompt: ")
