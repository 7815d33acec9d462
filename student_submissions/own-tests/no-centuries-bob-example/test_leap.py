from unittest import TestCase

from leap import is_leap


class TestIsLeap(TestCase):
    def test_yes(self):
        self.assertTrue(is_leap(2012))
        self.assertTrue(is_leap(2000))

    def test_no(self):
        self.assertFalse(is_leap(2013))
