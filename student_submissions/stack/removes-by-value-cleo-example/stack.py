class Stack:
    def __init__(self):
        self.pile = []

    def push(self, value):
        self.pile = self.pile + [value]

    def pop(self):
        last = self.pile[-1]
        self.pile.remove(last)
        return last

    def __len__(self):
        return len(self.pile)
