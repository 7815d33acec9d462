"""What a compiled program does that decides how it is hosted. Ask before its classes are rewritten."""

import re

from graders.driver.pace import Pace
from graders.languages.java.classfile import ClassFile
from graders.languages.java.program import Classes, used_methods
from graders.model.frozen import frozen

_THREADS = re.compile(
    r"java/lang/Thread(?:Group)?\.(?:<init>|start\w*|of\w+)|java/util/Timer\..*"
    r"|java/util/concurrent/(?:Executors|\w*ThreadPoolExecutor)\..*"
)
# These run in threads that are not of the program's group.
_UNSEEN = re.compile(
    r".*(?:Virtual|ForkJoin|WorkStealing|CompletableFuture|\.parallel|javax/swing/Timer|ThreadGroup\.<init>).*"
)
_TIMED = re.compile(r".*\.(?:sleep|schedule\w*|awaitTermination|delayedExecutor)|javax/swing/Timer.*")
_TIMEOUT = re.compile(r"sleep\(|(?:join|wait)\(J|.*/TimeUnit;.*\)")
# What leaves nothing in a JVM that the host does not put back. Leaving something out only costs time.
_STATELESS = re.compile(
    r"java/lang/(?!System\.(?:load|setSecurityManager|getLogger)|Module|Thread\.set|ClassLoader\.set)[\w$]+\..*"
    r"|java/util/(?!ResourceBundle|ServiceLoader)[\w$]+\..*"
    r"|java/(?:util/(?:concurrent|function|random|regex|stream)|text|time|math|nio|lang/(?:runtime|invoke))/.*"
    r"|java/io/(?!File\.deleteOnExit).*|java/security/(?:SecureRandom|MessageDigest)\..*|java/net/UR[IL]\.(?!set).*"
    r"|java/lang/reflect/(?:Array|Modifier)\..*"
)
_HASHED = re.compile(
    r".*/(?:\w*Hash(?:Map|Set|table)\.<init>|Collectors\..*|\w*Stream\.distinct|(?:Set|Map)\.(?:of|copy).*)"
)
_HASHES_OTHERS = re.compile(r"java/util/(?:Objects|Arrays)\.(?:hash|hashCode)")
_OWN_ENCODING = re.compile(rb"(?i)latin|8859|125\d|cp\d{3}|mac.?roman|utf.?(?:16|32)|readAllBytes|RandomAccessFile")


@frozen
class Habits:
    pace: Pace
    has_timed_waits: bool
    tells_hashes_apart: bool  # one identity hash for all objects could hide a bug, or show
    leaves_state: bool
    names_an_encoding: bool

    @classmethod
    def of(cls, classes: Classes) -> "Habits":
        used = used_methods(classes)

        def uses(pattern: re.Pattern[str]) -> bool:
            return any(map(pattern.fullmatch, used))

        pace = Pace.REAL if uses(_UNSEEN) else Pace.THREADS if uses(_THREADS) else Pace.ALONE
        own = {compiled.name: compiled for _, compiled in classes}
        references = [reference for one in own.values() for reference in one.method_references()]
        called = {(owner, name) for _, owner, name, _ in references}
        asks = any(name == "identityHashCode" or _is_identity_hash(owner, name, own) for owner, name in called)
        half = any(_declares(name, "equals", own) and not _declares(name, "hashCode", own) for name in own)
        return cls(
            pace,
            has_timed_waits=uses(_TIMED) or any(_TIMEOUT.match(name + takes) for _, _, name, takes in references),
            tells_hashes_apart=asks or (uses(_HASHED) and (half or uses(_HASHES_OTHERS))),
            leaves_state=pace is not Pace.ALONE or not all(map(_STATELESS.fullmatch, used)),
            names_an_encoding=any(_OWN_ENCODING.search(bytes(compiled)) for compiled in own.values()),
        )


def _is_identity_hash(owner: str, name: str, own: dict[str, ClassFile]) -> bool:
    if name != "hashCode":
        return False
    if owner in own:
        return not _declares(owner, name, own)
    return owner.startswith("[") or owner in ("java/lang/Object", "java/lang/Enum", "java/lang/StringBuilder")


def _declares(name: str, method: str, own: dict[str, ClassFile]) -> bool:
    """Whether the class has it, from itself or from a parent of the program's own."""
    while name in own:
        if any(member.name == method for member in own[name].methods):
            return True
        name = own[name].parent
    return False
