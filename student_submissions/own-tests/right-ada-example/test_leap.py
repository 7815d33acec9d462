import unittest

import leap

ANSWERS = {1999: False, 1996: True, 1800: False, 1600: True}


class Years(unittest.TestCase):
    def test_table(self):
        for year, answer in ANSWERS.items():
            self.assertEqual(leap.is_leap(year), answer, year)


unittest.main()
