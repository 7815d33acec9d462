"""Each class looks at one promise and as little else as it can, so that one bug fails one class."""

import contextlib
import unittest

from stack import Stack

ODD_VALUES = [None, 0, "", False, [], (), -1, 2.5, "two words", [1, 2], (3, 4), {"key": 5}, {6}, object()]


def stack_of(*items):
    stack = Stack()
    for item in items:
        stack.push(item)
    return stack


class Order(unittest.TestCase):
    def test_one_item_comes_back(self):
        stack = stack_of("a")
        self.assertEqual(stack.pop(), "a")

    def test_items_come_back_in_reverse(self):
        stack = stack_of(2, 3, 1)
        self.assertEqual([stack.pop(), stack.pop(), stack.pop()], [1, 3, 2])

    def test_pushes_between_pops(self):
        stack = stack_of("a", "b")
        self.assertEqual(stack.pop(), "b")
        stack.push("c")
        stack.push("d")
        self.assertEqual([stack.pop(), stack.pop(), stack.pop()], ["d", "c", "a"])
        stack.push("e")
        self.assertEqual(stack.pop(), "e")

    def test_repeated_values(self):
        stack = stack_of(7, 8, 7, 7, 9, 8)
        self.assertEqual([stack.pop() for _ in range(6)], [8, 9, 7, 7, 8, 7])

    def test_any_value_alone(self):
        for value in ODD_VALUES:
            stack = stack_of(value)
            self.assertIs(stack.pop(), value)

    def test_values_of_mixed_types(self):
        stack = stack_of(*ODD_VALUES)
        for value in reversed(ODD_VALUES):
            self.assertIs(stack.pop(), value)

    def test_many_items(self):
        stack = stack_of(*range(1500))
        for value in reversed(range(1500)):
            self.assertEqual(stack.pop(), value)


class Length(unittest.TestCase):
    def test_a_new_stack_holds_nothing(self):
        self.assertEqual(len(Stack()), 0)

    def test_each_push_adds_one(self):
        stack = Stack()
        for count, value in enumerate(["a", "b", "a", "a", *ODD_VALUES], 1):
            stack.push(value)
            self.assertEqual(len(stack), count)

    def test_each_pop_takes_one(self):
        stack = stack_of("a", "b", "a")
        for count in (2, 1, 0):
            stack.pop()
            self.assertEqual(len(stack), count)
        stack.push("c")
        self.assertEqual(len(stack), 1)

    def test_many_items(self):
        self.assertEqual(len(stack_of(*range(300))), 300)


class Empty(unittest.TestCase):
    def test_a_new_stack(self):
        stack = Stack()
        self.assertRaises(IndexError, stack.pop)
        self.assertRaises(IndexError, stack.pop)

    def test_an_emptied_stack(self):
        stack = stack_of("a")
        stack.pop()
        before = len(stack)
        self.assertRaises(IndexError, stack.pop)
        self.assertEqual(len(stack), before)

    def test_the_stack_still_works_afterwards(self):
        stack = Stack()
        before = len(stack)
        with contextlib.suppress(IndexError):
            stack.pop()
        self.assertEqual(len(stack), before)
        stack.push("a")
        self.assertEqual(stack.pop(), "a")


class Separate(unittest.TestCase):
    def test_a_push_changes_one_stack(self):
        first, second = Stack(), Stack()
        before = len(second)
        first.push("a")
        self.assertEqual(len(second), before)
        self.assertTrue(len(first) != before or first.pop() == "a", "the push changed no stack at all")

    def test_a_new_stack_leaves_the_others_alone(self):
        first = stack_of("a")
        before = len(first)
        Stack()
        self.assertEqual(len(first), before)

    def test_no_item_crosses_over(self):
        first, second = Stack(), Stack()
        first.push("a")
        second.push("b")
        self.assertNotEqual(first.pop(), "b")
        self.assertNotEqual(second.pop(), "a")
