"""Tic-tac-toe for two people."""

# Write your program here. To read a line: input("Your prompt: ")
