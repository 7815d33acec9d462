"""Eight small functions."""


def word_counts(words: list[str]) -> dict[str, int]:
    return {word: words.count(word) for word in words}


def best(scores: dict[str, int]) -> str:
    return max(scores, key=lambda name: scores[name])


def min_max(nums: list[float]) -> tuple[float, float]:
    return min(nums), max(nums)


def transpose(grid: list[list[int]]) -> list[list[int]]:
    return [[row[column] for row in grid] for column in range(len(grid[0]))]


def find(nums: list[float], x: float) -> int | None:
    return nums.index(x) if x in nums else None


def average(nums: list[float]) -> float:
    if not nums:
        raise ValueError("there is nothing to average")
    return sum(nums) / len(nums)


def digit_sum(n: int) -> int:
    return sum(int(digit) for digit in str(n))


def countdown(n: int) -> None:
    for number in range(n, 0, -1):
        print(number)
