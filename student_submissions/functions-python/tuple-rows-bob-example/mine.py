from collections import Counter
from statistics import mean


def word_counts(words):
    return Counter(words)


def best(scores):
    return sorted(scores, key=scores.get).pop()


def min_max(nums):
    nums.sort()
    return nums[0], nums[-1]


def transpose(grid):
    return list(zip(*grid))


def find(nums, x):
    for position, number in enumerate(nums):
        if number == x:
            return position


def average(nums):
    return mean(nums)


def digit_sum(n):
    return n if n < 10 else n % 10 + digit_sum(n // 10)


def countdown(n):
    print(*range(n, 0, -1), sep="\n")
    return "lift-off"
