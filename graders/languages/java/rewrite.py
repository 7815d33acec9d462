"""Points compiled classes at our stand-ins for chance, time, the console and exit.

javac has resolved every name by then, so it does not matter how a class was imported, and the student's own `Random`
is another class. No instruction moves, so line numbers stay right. src/graders/standin says what is replaced.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from graders.languages.java import classfile
from graders.languages.java.classfile import ClassFile
from graders.model.frozen import frozen

PACKAGE = "graders/standin/"
_SCANNER = PACKAGE + "Scanner"
_HOSTED = ("Commands", "Exits", "Formats", "OurConsole")
_HANDLES_ON_OBJECT, _STATIC_HANDLE = b"\5\7\11", b"\6"
_PARENT = 4  # where a class's body names its superclass
_SUBCLASSED = re.compile(rb"java/(?:util|security)/(?:Date|\w*Calendar|\w*Random)\b")
_JDK_CLASS = re.compile(r"java/(?:lang|io|util|util/concurrent)/(\w+)(?![\w/$])")


@frozen
class StandIns:
    methods: Mapping[str, str]  # `Owner_name(descriptor)` -> our class that has it
    subclasses: Mapping[str, str]  # the JDK's class -> ours
    twins: Mapping[str, str]  # the simple name of the JDK's final class -> ours
    scanner: Sequence[str]  # the `name(descriptor)` of what our Scanner has

    @classmethod
    def of(cls, classes: Iterable[ClassFile]) -> "StandIns":
        ours = {c.name: c for c in classes if "$" not in c.name}
        return cls(
            {m.name + m.descriptor: name for name, c in ours.items() for m in c.methods if "_" in m.name},
            {c.parent: name for name, c in ours.items() if name.startswith(PACKAGE + "New")},
            {name.removeprefix(PACKAGE + "Our"): name for name in ours if name.startswith(PACKAGE + "Our")},
            [m.name + m.descriptor for m in ours[_SCANNER].methods],
        )

    def of_chance(self) -> "StandIns":
        """Those for chance and the clock alone, which need no host."""
        return StandIns(
            {method: holder for method, holder in self.methods.items() if holder.removeprefix(PACKAGE) not in _HOSTED},
            self.subclasses,
            {name: ours for name, ours in self.twins.items() if ours.removeprefix(PACKAGE) not in _HOSTED},
            (),
        )


def rewrite(classes: Iterable[ClassFile], stand_ins: StandIns) -> None:
    program = {target.name: target for target in classes}
    references = (reference for target in program.values() for reference in target.method_references())
    twins = dict(stand_ins.twins)
    scanning = {name + takes for _, owner, name, takes in references if owner == "java/util/Scanner"}
    if stand_ins.scanner and scanning.issubset(stand_ins.scanner):
        twins["Scanner"] = _SCANNER
    if not any(_SUBCLASSED.search(data) for target in program.values() for _, data in target.pool):
        # Through a stand-in, the message for `null.getClass()` would name a variable of ours.
        stand_ins = replace(stand_ins, methods={m: c for m, c in stand_ins.methods.items() if "_getClass" not in m})
    for target in program.values():
        _rename(target, twins)
        _redirect(target, program, stand_ins)


def _redirect(target: ClassFile, program: Mapping[str, ClassFile], stand_ins: StandIns) -> None:
    made_static, extended = set(), set()
    for index, named_owner, name, descriptor in target.method_references():
        owner = _declarer(named_owner, name, descriptor, program)
        if name == "<init>" and owner in stand_ins.subclasses:
            target.set_method(index, stand_ins.subclasses[owner], name, descriptor)
            extended.add(owner)
        elif owner.startswith("java/"):
            ours = f"{owner.rpartition('/')[2]}_{name}"
            for wanted in (descriptor, f"(L{owner};{descriptor[1:]}"):
                if holder := stand_ins.methods.get(ours + wanted):
                    target.set_method(index, holder, ours, wanted)
                    if wanted != descriptor:
                        made_static.add(index)
    if made_static or extended:
        _mend_uses(
            target, made_static, {name: target.add_class(stand_ins.subclasses[name]) for name in sorted(extended)}
        )


def _rename(target: ClassFile, twins: Mapping[str, str]) -> None:
    for index, (tag, data) in enumerate(target.pool):
        if tag == classfile.UTF8 and b"java/" in data:
            renamed = _JDK_CLASS.sub(lambda found: twins.get(found[1], found[0]), target.text(index))
            target.pool[index] = classfile.text_constant(renamed)


def _declarer(owner: str, name: str, descriptor: str, program: Mapping[str, ClassFile]) -> str:
    """In a subclass of Thread, a bare `sleep` is named as the subclass's own."""
    while owner in program and not any((m.name, m.descriptor) == (name, descriptor) for m in program[owner].methods):
        owner = program[owner].parent
    return owner


def _mend_uses(target: ClassFile, made_static: set[int], subclasses: Mapping[str, int]) -> None:
    body = target.body
    if target.parent in subclasses:
        body[_PARENT : _PARENT + 2] = subclasses[target.parent].to_bytes(2)
    for at in target.instructions():
        if body[at] in classfile.INVOKE_ON_OBJECT and target.number(at + 1) in made_static:
            if body[at] == classfile.INVOKE_INTERFACE:  # which is two bytes longer
                body[at + 3 : at + 5] = bytes(2)
            body[at] = classfile.INVOKE_STATIC
        elif body[at] == classfile.NEW and (ours := subclasses.get(target.class_name(target.number(at + 1)))):
            body[at + 1 : at + 3] = ours.to_bytes(2)
    for index, (tag, data) in enumerate(target.pool):
        if tag == classfile.HANDLE and data[:1] in _HANDLES_ON_OBJECT and int.from_bytes(data[1:]) in made_static:
            target.pool[index] = tag, _STATIC_HANDLE + data[1:]
