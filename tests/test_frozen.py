"""The quick frozen class prints and compares as the library's does, on whose repr stored stamps depend."""

from dataclasses import dataclass, field, replace

from graders.model.frozen import frozen


def classes(decorate):
    @decorate
    class Empty: ...

    @decorate
    class One(Empty):
        name: str = "é"

    @decorate
    class Several(One):
        size: int = 1
        note: str = field(default="", compare=False)
        key: str = field(default="", repr=False)

    return [Empty(), One(), One("b"), Several(), Several(note="n"), Several(key="k"), replace(Several(), size=2)]


def test_it_prints_hashes_and_compares_as_a_frozen_dataclass_does():
    def seen(values):
        return [(repr(one), hash(one), [one == other for other in (*values, ())]) for one in values]

    assert seen(classes(frozen)) == seen(classes(dataclass(frozen=True)))
