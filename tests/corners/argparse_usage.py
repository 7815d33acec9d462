import argparse

parser = argparse.ArgumentParser(description="Greets people.")
parser.add_argument("--times", type=int, default=2, help="how often")
parser.print_help()
print(input("Name: ") * parser.parse_args().times)
parser.parse_args(["--times", "x"])
