"""What `grade verify` needs to make variants of a C reference."""

from graders.languages.idioms import Idioms

IDIOMS = Idioms(
    prints=r"printf|puts|putchar",
    writes=r"fprintf|fputs|f?putc|fwrite",
    opens=r'fopen\s*\([^;]*"[wa]',
    chores=r"fflush|fclose|free|setv?buf|srand",
    true="1",
    false="0",
    trap="__builtin_trap();",
    numbers=("number_literal", "preproc_arg"),
    left_alone=("preproc_include", "array_declarator", "sizeof_expression"),
    guard=r"if\s*\([^{};]*\b(scanf|fgets|[mc]alloc)\b[^{};]*\)[\s{]*(\w+\([^;]*\);\s*)?(return \w+|exit\(\w+\));[\s}]*",
    slips={
        r"fmin(\(.*\))": r"fmax\1",
        r"fmax(\(.*\))": r"fmin\1",
        r"(?:f?abs|floor|ceil|round|tolower|toupper)(\(.*\))": r"\1",
        r"\((?:double|float)\)\s*(.+)": r"\1",
    },
)
