import io
import unittest


class Sums(unittest.TestCase):
    def test_add(self):
        self.assertEqual(1 + 1, 2)


done = unittest.main(exit=False, testRunner=unittest.TextTestRunner(io.StringIO()))
print(done.result.testsRun, done.result.wasSuccessful(), input("Word: "))
