import contextlib
import io
import sys

with contextlib.redirect_stdout(io.StringIO()) as caught:
    word = input("Hidden prompt: ")
print(repr(caught.getvalue()), word)
sys.stdin = io.StringIO("canned\n")
print(input("Again: "))
sys.stdin = sys.__stdin__
print(input("Really: "))
