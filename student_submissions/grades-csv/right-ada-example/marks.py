import csv
import sys

wanted = input("Which marks? ")
try:
    students = list(csv.DictReader(open(wanted)))
except FileNotFoundError:
    sys.exit(f"Sorry, I cannot find {wanted}")
table = csv.writer(open(input("Save them as? "), "w", newline=""))
table.writerow(["name", "average"])
for student in students:
    table.writerow([student["name"], round(sum(int(student[test]) for test in "abc") / 3, 1)])
print(f"Saved {len(students)} row(s), with 3 marks behind each.")
