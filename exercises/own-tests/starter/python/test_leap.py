import unittest

from leap import is_leap


class LeapYears(unittest.TestCase):
    pass  # Write your tests here.
