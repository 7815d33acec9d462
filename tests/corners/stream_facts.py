import shutil
import sys

print(sys.stdin.isatty(), sys.stdout.isatty(), sys.stdout.encoding, sys.stdin.encoding)
print(sys.stdout.name, sys.stdin.name, sys.stdout.line_buffering, sys.stdout.mode)
print(input("Title: ").center(shutil.get_terminal_size().columns, "="))
