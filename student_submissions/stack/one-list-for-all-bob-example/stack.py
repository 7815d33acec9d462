class Stack:
    def __init__(self, things=[]):
        self.things = things

    def push(self, thing):
        self.things.append(thing)

    def pop(self):
        if len(self.things) == 0:
            raise IndexError("the stack is empty")
        return self.things.pop()

    def __len__(self):
        return len(self.things)
