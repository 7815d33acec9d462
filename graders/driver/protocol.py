r"""What the driver and a host say to each other. A host is a process that runs one program many times.

Messages
    A message is one ASCII line: a kind, then values, separated by single spaces. A value is one of

        n  t  f     nothing, true, false
        i-12        an integer
        d1.5        a float (also dNaN, dInfinity, d-Infinity)
        s6869       a string or a char: its UTF-8 in hex, so the empty one is `s`
        a2 i1 i2    an array: its length, then that many values

Start
    The driver adds two arguments to the host's command: the path of the request file, and a token. The host
    starts in the scratch folder, which the driver empties and refills between requests. Its standard input and
    output are a terminal with no echo, or pipes. It opens the request file, keeps it open, and signals `ready`.

Requests
    The driver appends a request to the file, then sends a line feed to the host's standard input. An idle host
    blocks reading its real standard input. Whenever that gives anything, it serves the lines that the file has
    gained, if any; at end of input it exits. An idle host passes over `skip` lines.

        play SEED END_INPUT LINES ARGUMENTS ENTRY DRAWS
                                                    one session, from main if ENTRY is nothing, else from that CALL
        play-unended ...                            the same, but the last line is handed over with no line feed
        steps SEED STEPS                            one session with no lines, of steps that are terms of model.calls
        call SEED CALLS                             each CALL in turn, on a program loaded once, with no lines to read
        skip                                        during a session: its next line went to the terminal

    A CALL is the array [name, parameter types, return type, arguments]. Types are as in model.session.Parameter,
    and a parameter of type `input` has no argument. SEED is already mixed, and is from 0 to 2**63 - 1.
    DRAWS has an array [k, n] for each of the program's first random calls: one with m values to choose from takes
    the one at floor((k + 0.5) * m / n). Places count from 0 here.

Signals
    The program's standard output goes to the host's as it is. A signal goes there too, in order with it, as the
    byte 0x1E, the token, and a message (no space before the kind, and a line feed at the end).

        ready
        read                    the program has been handed its next line
        err TEXT                it wrote to standard error
        chance                  it consulted something that depends on the seed; once a request is enough
        drew K N TEXT           a random call took place K of N, which is that value; the first 256 are enough
        value RESULT ARGUMENTS  a call of a `call` request returned; ARGUMENTS is an array, as the function left them
        gave TERM               a step came to this value
        raised NAMES MESSAGE FILE LINE  a step raised an exception: its class and those above it, then as `crashed`
        absent KIND NAME OWNER FOUND    a step needs what the program lacks, as in model.session.Absent
        closed-input            it tried to read after closing its standard input
        retire                  this host must serve no other request; sent before the signal that ends the run

    One of these ends a session, or one call of a batch:

        exited CODE                     main or the function returned (0), or the program asked to exit
        waiting                         it read past the last line, and END_INPUT is false
        crashed ERROR MESSAGE FILE LINE the exception's short name, its message, and the student's innermost frame
                                        (an empty FILE and nothing for LINE if there is none); print no traceback
        memory                          it ran out of memory
        missing FOUND                   no such function or main; FOUND is how a namesake is declared, or empty
        needs-terminal                  it asked for a terminal, and the host runs over pipes

    After `memory`, or `retire`, the driver drops the host and gives the rest of a batch to a new one, if need be.
    `fault TEXT` reports a failure of the host's own. A host that dies in a session gives the program its exit code.

Reading
    A session's lines all come with the request, so a read costs no round trip: the host signals `read`, and hands
    over one line with its line feed. Past the last line it gives end of input if END_INPUT is true; otherwise it
    signals `waiting`, stops the program, and lets nothing more of its output through.

    A program may also read the terminal itself. The driver sees it blocked there, appends `skip`, and types the next
    line; when there is none it ends the session by killing the host. So before each `read`, the host drops one line
    for every `skip` that the file has gained.

    A host may hold output back and write it in one piece, which is much faster, but not from a program that can
    reach the terminal or halt the host, and not for more than about 50 ms: the driver enforces every limit but
    memory, by killing the host, and shows what was printed until then.
"""

from collections.abc import Iterator

from graders.model.calls import parse
from graders.model.session import Call, Session, Value

MARK = b"\x1e"
SKIP = b"skip\n"

_CONSTANTS: dict[str, Value] = {"n": None, "t": True, "f": False}
_FLOAT_NAMES = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def play_request(session: Session) -> bytes:
    if session.calls:
        return encode("steps", mix(session.seed), parse(session.calls))
    entry = _call(session.entry) if session.entry else None
    kind = "play-unended" if session.end_input and not session.final_newline else "play"
    draws = tuple((draw.place - 1, draw.of) for draw in session.draws)
    return encode(kind, mix(session.seed), session.end_input, session.lines, session.arguments, entry, draws)


def call_request(calls: tuple[Call, ...]) -> bytes:
    return encode("call", mix(0), tuple(map(_call, calls)))


def mix(seed: int) -> int:
    """SplitMix64's finaliser: simple generators give the same first draw for neighbouring seeds."""
    bits = (seed + 1) * 0x9E3779B97F4A7C15 % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return (bits ^ bits >> 31) >> 1


def encode(kind: str, *values: Value) -> bytes:
    return " ".join([kind, *map(_words, values)]).encode() + b"\n"


def decode(message: bytes) -> tuple[str, tuple[Value, ...]]:
    """The kind and the values of a message. Raises ValueError if it is not one."""
    kind, *rest = message.decode("ascii").split()
    words = iter(rest)
    return kind, tuple(_value(word, words) for word in words)


def _call(call: Call) -> Value:
    signature = call.signature
    return signature.name, tuple(p.type for p in signature.parameters), signature.returns, call.arguments


def _words(value: Value) -> str:
    if isinstance(value, str):
        return "s" + value.encode("utf-8", "replace").hex()
    if value is None or isinstance(value, bool):
        return "n" if value is None else "t" if value else "f"
    if isinstance(value, int):
        return f"i{value}"
    if isinstance(value, float):
        return "d" + _FLOAT_NAMES.get(repr(value), repr(value))
    return " ".join([f"a{len(value)}", *map(_words, value)])


def _value(word: str, words: Iterator[str]) -> Value:
    tag, body = word[:1], word[1:]
    if tag == "s":
        return bytes.fromhex(body).decode("utf-8", "replace")
    if tag == "a":
        return tuple(_value(next(words, ""), words) for _ in range(int(body)))
    if tag in ("i", "d"):
        return int(body) if tag == "i" else float(body)
    if word not in _CONSTANTS:
        raise ValueError(f"not a value: {word!r}")
    return _CONSTANTS[word]
