"""All that a program meets of ours when it is run the plain way. Python's start-up imports it as `sitecustomize`."""

# ruff: noqa: PTH100, PTH109
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start(program: "dict[str, Any]") -> None:
    ours = os.environ.pop("PYTHONPATH").split(os.pathsep)
    kept = [path for path in sys.path if path not in ours and not path.endswith(("site-packages", "dist-packages"))]
    if "GRADER_SEED" in os.environ and program["timely"]:
        sys.path += program["paths"]
        _seed(program)
    # An IDE lets a program import from the project's top too.
    sys.path[:] = [*kept, *program["paths"], os.getcwd()]
    sys.modules.update(dict.fromkeys(program["refused"]))
    if os.isatty(1):
        # On a terminal Python writes the prompt of `input` to descriptor 2, and we would take it for an error.
        errors = open(os.dup(2), "w", buffering=1, encoding="utf-8", errors="backslashreplace")  # noqa: SIM115, PTH123
        vars(sys).update(stderr=errors, __stderr__=errors)
        os.dup2(1, 2)


def _seed(program: "dict[str, Any]") -> None:
    from . import chance, clock, draws

    out = os.dup(1)
    fate = chance.Fate(lambda: os.write(out, b"\x1echance\n"))

    def report(place: int, among: int, value: str) -> None:
        os.write(out, f"\x1edrew i{place} i{among} s{value.encode('utf-8', 'replace').hex()}\n".encode())

    served = draws.Draws(report)
    chance.own_chance(fate)
    if {"random", "secrets"} & set(program["timely"]):
        draws.own_draws(served)
    for name in program["timely"]:
        __import__(name)
    time = clock.Clock(fate.bits, program["pace"], skips=False)
    clock.own_time(time, {os.path.abspath(name) for name in program["sources"]})
    listed = [int(word) for word in os.environ.pop("GRADER_DRAWS").split()]
    served.begin(list(zip(listed[::2], listed[1::2], strict=True)))
    fate.begin(seed := int(os.environ.pop("GRADER_SEED")))
    time.begin(seed)
    for name in program["shadows"]:
        sys.modules.pop(name, None)
