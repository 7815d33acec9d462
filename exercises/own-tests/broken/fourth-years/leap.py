def is_leap(year: int) -> bool:
    return year % 400 == 0
