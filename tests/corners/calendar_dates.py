import calendar
from datetime import date, datetime, timedelta, timezone

day = date(2024, 2, int(input("Day: ")))
print(calendar.month(day.year, day.month), day + timedelta(days=30), f"{day:%A %d %B}")
print(datetime.strptime("2024-03-01 10:30", "%Y-%m-%d %H:%M").replace(tzinfo=timezone.utc).isoformat())
print(isinstance(datetime.now(), date), date.today() == datetime.now().date())
