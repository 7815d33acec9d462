class Node:
    def __init__(self, value, below):
        self.value = value
        self.below = below


class Stack:
    def __init__(self):
        self.top = None
        self.size = 0

    def push(self, x):
        self.top = Node(x, self.top)
        self.size += 1

    def pop(self):
        if self.top is None:
            raise IndexError("nothing left")
        node = self.top
        self.top = node.below
        self.size -= 1
        return node.value

    def __len__(self):
        return self.size


demo = Stack()
demo.push("hello")
print(demo.pop())
