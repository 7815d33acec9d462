def is_leap(year: int) -> bool:
    return False if year % 100 == 0 else year % 4 == 0
