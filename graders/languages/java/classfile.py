"""Just enough of the class-file format (JVM specification, chapter 4) to change what a class refers to."""

import struct
from collections.abc import Iterator

from graders.model.frozen import frozen

UTF8, CLASS, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, HANDLE = 1, 7, 10, 11, 12, 15
PUBLIC, STATIC = 0x1, 0x8
INVOKE_STATIC, INVOKE_INTERFACE, NEW = 0xB8, 0xB9, 0xBB
INVOKE_ON_OBJECT = (0xB6, 0xB7, INVOKE_INTERFACE)

_LONG, _DOUBLE = 5, 6
_CONSTANT_BYTES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}
_INCREMENT, _TABLE_SWITCH, _LOOKUP_SWITCH, _WIDE = 0x84, 0xAA, 0xAB, 0xC4
_INSTRUCTION_BYTES = {
    **dict.fromkeys([0x10, 0x12, *range(0x15, 0x1A), *range(0x36, 0x3B), 0xA9, 0xBC], 2),
    **dict.fromkeys([0x11, 0x13, 0x14, 0x84, *range(0x99, 0xA9), *range(0xB2, 0xB9)], 3),
    **dict.fromkeys([0xBB, 0xBD, 0xC0, 0xC1, 0xC6, 0xC7], 3),
    0xC5: 4,
    **dict.fromkeys([0xB9, 0xBA, 0xC8, 0xC9], 5),
}


@frozen
class Member:
    flags: int
    name: str
    descriptor: str
    code: range  # where its instructions stand in ClassFile.body


class ClassFile:
    """`pool` holds each constant's tag and bytes; `body` is all that follows the pool. Both may be edited."""

    def __init__(self, data: bytes) -> None:
        self._start = data[:8]
        self.pool: list[tuple[int, bytes]] = [(0, b"")]
        at, count = 10, int.from_bytes(data[8:10])
        while len(self.pool) < count:
            tag = data[at]
            end = at + 1 + (2 + (data[at + 1] << 8 | data[at + 2]) if tag == UTF8 else _CONSTANT_BYTES[tag])
            self.pool.append((tag, data[at + 1 : end]))
            if tag in (_LONG, _DOUBLE):  # these take two places
                self.pool.append((0, b""))
            at = end
        self.body = bytearray(data[at:])
        self.flags = self.number(0)
        self.name, self.parent = self.class_name(self.number(2)), self.class_name(self.number(4))
        _, after_fields = self._members(8 + 2 * self.number(6))
        self.methods, _ = self._members(after_fields)

    def __bytes__(self) -> bytes:
        constants = b"".join(bytes([tag]) + data for tag, data in self.pool if tag)
        return self._start + len(self.pool).to_bytes(2) + constants + self.body

    def number(self, at: int) -> int:
        return self.body[at] << 8 | self.body[at + 1]

    def text(self, index: int) -> str:
        return self.pool[index][1][2:].decode("utf-8", "surrogateescape")

    def class_name(self, index: int) -> str:
        return self.text(int.from_bytes(self.pool[index][1]))

    def method_references(self) -> list[tuple[int, str, str, str]]:
        """The index, owner, name and descriptor of each method that the class uses."""
        found = []
        for index, (tag, data) in enumerate(self.pool):
            if tag in (METHOD, INTERFACE_METHOD):
                owner, name_and_type = struct.unpack(">HH", data)
                name, descriptor = struct.unpack(">HH", self.pool[name_and_type][1])
                found.append((index, self.class_name(owner), self.text(name), self.text(descriptor)))
        return found

    def add(self, tag: int, data: bytes) -> int:
        self.pool.append((tag, data))
        return len(self.pool) - 1

    def add_class(self, name: str) -> int:
        return self.add(CLASS, self.add(*text_constant(name)).to_bytes(2))

    def set_method(self, index: int, owner: str, name: str, descriptor: str) -> None:
        texts = struct.pack(">HH", self.add(*text_constant(name)), self.add(*text_constant(descriptor)))
        self.pool[index] = METHOD, struct.pack(">HH", self.add_class(owner), self.add(NAME_AND_TYPE, texts))

    def instructions(self) -> Iterator[int]:
        """Where each instruction starts in `body`."""
        for method in self.methods:
            at = method.code.start
            while at < method.code.stop:
                yield at
                at = self._after(at, method.code.start)

    def _after(self, at: int, start: int) -> int:
        opcode = self.body[at]
        if opcode == _WIDE:
            return at + (6 if self.body[at + 1] == _INCREMENT else 4)
        if opcode in (_TABLE_SWITCH, _LOOKUP_SWITCH):
            table = at + 4 - (at - start) % 4
            first = int.from_bytes(self.body[table + 4 : table + 8], signed=True)
            if opcode == _LOOKUP_SWITCH:
                return table + 8 + 8 * first
            return table + 12 + 4 * (int.from_bytes(self.body[table + 8 : table + 12], signed=True) - first + 1)
        return at + _INSTRUCTION_BYTES.get(opcode, 1)

    def _members(self, at: int) -> tuple[list[Member], int]:
        members = []
        count, at = self.number(at), at + 2
        for _ in range(count):
            flags, name, descriptor, attributes = struct.unpack_from(">HHHH", self.body, at)
            at, code = at + 8, range(0)
            for _ in range(attributes):
                kind, length = struct.unpack_from(">HI", self.body, at)
                if self.text(kind) == "Code":
                    code = range(at + 14, at + 14 + int.from_bytes(self.body[at + 10 : at + 14]))
                at += 6 + length
            members.append(Member(flags, self.text(name), self.text(descriptor), code))
        return members, at


def text_constant(text: str) -> tuple[int, bytes]:
    data = text.encode("utf-8", "surrogateescape")
    return UTF8, len(data).to_bytes(2) + data
