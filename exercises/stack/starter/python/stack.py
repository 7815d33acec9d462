class Stack:
    def push(self, item):
        pass

    def pop(self):
        pass

    def __len__(self):
        return 0
