"""Eight small functions. See README.md."""


def word_counts(words):
    pass


def best(scores):
    pass


def min_max(nums):
    pass


def transpose(grid):
    pass


def find(nums, x):
    pass


def average(nums):
    pass


def digit_sum(n):
    pass


def countdown(n):
    pass
