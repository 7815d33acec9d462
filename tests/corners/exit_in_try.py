import sys

try:
    if input("Leave? "):
        exit("Goodbye")
except SystemExit as leaving:
    print("caught", leaving.code, sys.stdin.closed)
finally:
    print("tidied")
sys.exit(True)
