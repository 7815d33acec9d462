def is_leap(year: int) -> bool:
    return year % 400 == 0 if year % 100 == 0 else True
