import unittest

from leap import is_leap


class TestIsLeap(unittest.TestCase):
    def test_everything(self):
        self.assertFalse(is_leap(2001))
        self.assertTrue(is_leap(2004))
        self.assertFalse(is_leap(2100))
        self.assertTrue(is_leap(2400))
        self.assertTrue(is_leap(1900))
