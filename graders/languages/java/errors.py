"""What the commonest errors of Java mean to a beginner."""

from graders.languages.errors import Explanations
from graders.model.text import tr

# Each is looked for in the compiler's first message, with the line of source under it.
BUILD_ERRORS: Explanations = {
    r"reached end of file while parsing": tr(
        "A closing brace is missing, here or further up. Indent the whole file to see which block is never closed."
    ),
    r"class, (method, )?interface, (or )?enum.* expected|class, method, or field": tr(
        "This code stands outside any class. Look above it for one closing brace too many."
    ),
    r"';' expected": tr(
        "A statement must end with a semicolon. Add one at the ^, or look just before it for a missing operator or "
        "bracket."
    ),
    r"'[()\]]'( or '.')? expected": tr(
        "A bracket is missing at the ^, or a + or a comma between two values. Check the brackets of this line in pairs."
    ),
    r"unclosed string literal": tr("A string is opened on this line and never closed. Add the closing double quote."),
    r"(unclosed|empty) character literal": tr(
        "Single quotes hold exactly one character. Put text between double quotes."
    ),
    r"illegal character": tr(
        "This character is not part of Java, and often comes from copying out of a document. Delete it and type it "
        "again, with straight quotes."
    ),
    r"'else' without 'if'|illegal start of type\n\s*(\}\s*)?else\b": tr(
        "This else has no if just before it. Look for a ; right after the if's condition, and check the braces "
        "round its block."
    ),
    r"illegal start of expression\n\s*(public|private|static)\b": tr(
        "This cannot stand inside a method. If a new method starts here, the one above lacks its closing brace."
    ),
    r"illegal start of expression": tr(
        "A value is missing at the ^. Look for an operator, a comma or a bracket too many."
    ),
    r"illegal start of type|<identifier> expected": tr(
        "Java expects a declaration here. Either this statement stands outside any method, so check the braces "
        "above, or a type or a name is missing."
    ),
    r"not a statement": tr(
        "This is a value that nothing is done with. Look for a missing =, missing brackets after a method's name, "
        "or a condition after else."
    ),
    r"return type required": tr(
        "A method needs a type before its name, or void. A constructor must have exactly the name of its class."
    ),
    r"symbol: +(class|variable) (?P<name>Scanner|Random|Arrays|(Array)?List|(Hash)?(Map|Set))\b": tr(
        "{name} must be imported. Put import java.util.{name}; at the top of the file."
    ),
    r"symbol: +class (?P<name>\w+)": tr(
        "Java knows no type named {name}. Check its spelling and capitals, its import, and that you handed in its file."
    ),
    r"symbol: +method (?P<name>\w+)": tr(
        "Java finds no method {name} here. Check its spelling and capitals, and what it is called on. An array has "
        "length with no brackets."
    ),
    r"symbol: +variable (?P<name>\w+)": tr(
        "No variable {name} exists here. Check its spelling. A variable exists only inside the braces where it is "
        "declared, and a method needs () after its name."
    ),
    r"package (?P<name>[\w.]+) does not exist": tr(
        "Java does not know {name}. Check its spelling and capitals, as in System.out, and use only the libraries "
        "that the exercise allows."
    ),
    r"possible lossy conversion from (?P<given>\w+) to (?P<wanted>\w+)": tr(
        "A value of type {given} may not fit in the type {wanted}. Use {given} for both, or convert on purpose with "
        "({wanted})."
    ),
    r"cannot be converted to boolean": tr("A true or false value is needed here. To compare, write == and not =."),
    r"cannot be applied to given types|no suitable (method|constructor)": tr(
        "The arguments of this call do not match the parameters. Compare their number, order and types."
    ),
    r"incompatible types: (\w+\.)*(?P<given>\S+) cannot be converted to (\w+\.)*(?P<wanted>\S+)": tr(
        "This value is of type {given}, where the type {wanted} is needed. Change the declaration, or convert the "
        "value."
    ),
    r"bad operand type|incomparable types": tr(
        "This operator does not work on these types. Compare strings with equals(), put a char in single quotes, "
        "and write a < b && b < c in full."
    ),
    r"missing return statement": tr(
        "This method can reach its end without returning a value. Add a return for the case in which no if applies."
    ),
    r"variable (?P<name>\w+) might not have been initialized": tr(
        "On some path, {name} has no value yet at this line. Give it one where it is declared."
    ),
    r"variable (?P<name>\w+) is already defined": tr(
        "{name} is declared twice. To change its value, leave out the type."
    ),
    r"cannot be referenced from a static context": tr(
        "A static method, such as main, has no object to use this on. Declare it static too, or make an object with "
        "new."
    ),
    r"unreachable statement": tr(
        "This line can never run. Look just above for a return, a break or a loop that never ends."
    ),
    r"unreported exception (java\.lang\.)?(?P<name>[\w.]+)": tr(
        "This line can fail with {name}. Put it in a try with a catch, or add throws {name} to the method's first line."
    ),
    r"(?P<type>\w+) cannot be dereferenced": tr(
        "A value of type {type} has no methods, so no dot can follow it. Compare it with ==."
    ),
    r"array required": tr("Only an array takes [ ]. Use charAt(i) for a string, and get(i) for a list."),
}

# Each is looked for in the exception's name and message.
CRASHES: Explanations = {
    r"StringIndexOutOfBoundsException": tr(
        "The string has no character at this index. Indexes go from 0 to length() - 1, and an empty string has none."
    ),
    r"IndexOutOfBoundsException": tr(
        "There is no item at this index: indexes go from 0 to the length minus 1. Check how the index is worked out, "
        "and whether a loop has <= in place of <."
    ),
    r"NullPointerException": tr(
        "A value on this line is null. Check that it was given an object, with new, before it is used."
    ),
    r"InputMismatchException": tr(
        "What was typed is not the kind of value that this line reads: nextInt() takes only a whole number. Test "
        "with hasNextInt() first, or read a decimal number with nextDouble()."
    ),
    r"NumberFormatException": tr(
        "This text is not a number of that kind. It may be empty, or have letters, spaces or decimals. Check it "
        "first, or use try and catch."
    ),
    r"NoSuchElementException|EmptyStackException": tr(
        "There was nothing left to read or to take out. Check first, with hasNext() or isEmpty()."
    ),
    r"IllegalStateException: Scanner closed": tr(
        "This Scanner has been closed. Close it only at the very end of the program."
    ),
    r"ArithmeticException: / by zero": tr(
        "The number after the / or % is 0 here. Deal with that case before you divide."
    ),
    r"StackOverflowError": tr(
        "A method keeps calling itself. Check that it has a case in which it stops, and that each call comes nearer "
        "to it."
    ),
    r"ConcurrentModificationException": tr(
        "A collection was changed while a for loop was going through it. Loop over a copy, or use removeIf()."
    ),
    r"(IllegalFormat|UnknownFormat|MissingFormat)\w+Exception": tr(
        "The format does not match its values. Each value needs one code: %d for an int, %f for a double, %s for "
        "text. Write %% for a percent sign."
    ),
    r"NegativeArraySizeException": tr("The size of this array is below 0. Check how it is worked out."),
    r"ClassCastException": tr("This object is not of the type that it is cast to. Test with instanceof first."),
    r"FileNotFoundException|NoSuchFileException": tr(
        "There is no file of this name where the program runs. Check the name, leave out the folders of your own "
        "computer, and hand in any file that the program needs."
    ),
    r"UnsupportedOperationException": tr(
        "Either this method is not written yet, or it changes a list that cannot be changed, such as one from "
        "List.of()."
    ),
}
