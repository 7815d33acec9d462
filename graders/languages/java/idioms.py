"""What `grade verify` needs to make variants of a Java reference."""

from graders.languages.idioms import Idioms

IDIOMS = Idioms(
    prints=r"System\.out\.(print|println|printf|format)",
    writes=r"(?!System\.|String\.).*\.(write\w*|print|println|printf|newLine)",
    opens=r"FileWriter|PrintWriter|PrintStream|FileOutputStream|Files\.(write|newBufferedWriter|newOutputStream)",
    chores=r".*\.(close|flush|useLocale|setDefault)",
    # With a constant, javac would refuse the code that can no longer be reached.
    true="Boolean.TRUE",
    false="Boolean.FALSE",
    trap='if (Boolean.TRUE) { System.out.println("Reached."); throw new Error(); }',
    numbers=("decimal_integer_literal", "decimal_floating_point_literal"),
    left_alone=("import_declaration", "annotation", "assert_statement", "throw_statement"),
    slips={
        r"Math\.min(\(.*\))": r"Math.max\1",
        r"Math\.max(\(.*\))": r"Math.min\1",
        r"Math\.(?:abs|floor|ceil)(\(.*\))": r"\1",
        r"(.+)\.(?:trim|strip|toLowerCase|toUpperCase)\(\)": r"\1",
        r"(.+)\.equalsIgnoreCase(\(.*\))": r"\1.equals\2",
        r"(.+)\.equals\((.*)\)": r"(\1 == \2)",
        r"\((?:double|float)\)\s*(.+)": r"\1",
    },
    other_order={r"new (?:java\.util\.)?Hash(Set|Map)\b(.*)": r"new java.util.LinkedHash\1\2"},
)
