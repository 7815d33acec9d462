import unittest

from leap import is_leap  # type: ignore[import-not-found]


class LeapYears(unittest.TestCase):
    def test_a_plain_year(self) -> None:
        self.assertFalse(is_leap(2027))

    def test_a_fourth_year(self) -> None:
        self.assertTrue(is_leap(2028))

    def test_a_century(self) -> None:
        self.assertFalse(is_leap(2200))

    def test_a_fourth_century(self) -> None:
        self.assertTrue(is_leap(2400))
