"""The price of some cinema tickets."""

# Write your program here. To read a line: input("Your prompt: ")
