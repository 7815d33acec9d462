"""The command line from a checkout. Installed, the same program is the command `grade`."""

from graders.cli import main

if __name__ == "__main__":
    main()
