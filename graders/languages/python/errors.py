"""What the commonest errors of Python mean to a beginner."""

from graders.languages.errors import Explanations
from graders.model.text import tr

# Each is looked for in the compiler's first message, with the line of source under it.
BUILD_ERRORS: Explanations = {
    r"unindent does not match": tr(
        "This line does not line up with any line above it. Give it exactly as many spaces as the other lines of "
        "its block."
    ),
    r"unexpected (un)?indent": tr(
        "This line is indented differently from the one before, though no block starts or ends here. Line the two up."
    ),
    r"expected an indented block": tr(
        "A line that ends with a colon needs at least one indented line under it. Indent the block, or write pass "
        "if it is empty for now."
    ),
    r"inconsistent use of tabs": tr(
        "Some lines are indented with tabs and others with spaces, which look alike. Indent them all with spaces."
    ),
    r"expected ':'\n\s*else +[^\s#]": tr("else takes no condition. To test another one, write elif."),
    r"expected ':'": tr("A line that starts with if, elif, else, for, while, def or class must end with a colon."),
    r"'(?P<bracket>.)' was never closed": tr(
        "The {bracket} on this line is opened and never closed. Count the brackets from there on."
    ),
    r"f-string": tr(
        "Something is wrong between the braces of this f-string. Check that each one is closed, and that the quotes "
        "inside differ from those round the string."
    ),
    r"unmatched '|does not match opening": tr(
        "This closing bracket has no opening one of the same kind. Check the brackets in pairs."
    ),
    r"unterminated .*string": tr(
        "A string is opened here and never closed. Add the closing quote. If the text has an apostrophe, put it "
        "between double quotes."
    ),
    r"Missing parentheses in call": tr('In Python 3, what is printed goes in brackets: print("text").'),
    r"Maybe you meant '=='|cannot assign to": tr(
        "One = gives a value to the name on its left. To compare two values, write ==."
    ),
    r"forgot a comma": tr(
        "Two values stand side by side with nothing between them. Look for a missing comma, operator or closing "
        "bracket."
    ),
    r"invalid (non-printable )?character": tr(
        "This character is not part of Python, and often comes from copying out of a document. Delete it and type "
        "it again, with straight quotes."
    ),
    r"'return' outside function": tr("return only works inside a def. Check how this line is indented."),
    r"'(?P<word>break|continue)' (outside|not properly in) loop": tr(
        "{word} only works inside a for or a while. Check how this line is indented."
    ),
    r"invalid decimal literal": tr("A name cannot start with a digit, and a product needs its sign: write 2 * x."),
    r"expected 'except' or 'finally'": tr("Every try needs an except, lined up with it."),
    r"invalid syntax\n\s*(?P<word>else|elif)\b": tr(
        "This {word} has no if just before it. Line it up with its if, and indent all that stands between them."
    ),
    r"invalid syntax\n[^\"'#]*(&&|\|\||\+\+|![^=])": tr("Python has no &&, ||, ! or ++. Write and, or, not and += 1."),
    r"invalid syntax": tr(
        "Look just before the ^, and at the end of the line above, for a missing or extra sign or a misspelt keyword."
    ),
}

# Each is looked for in the exception's name and message.
CRASHES: Explanations = {
    r"NameError: name '(?P<name>\w+)'": tr(
        "{name} has no value at this point. Check its spelling and capitals, and that it is set or imported before "
        "this line. If it is text, put it in quotes."
    ),
    r"UnboundLocalError: .*'(?P<name>\w+)'": tr(
        "This function uses {name} before giving it a value. Set it first on every path, or pass it in as a parameter."
    ),
    r"ValueError: (invalid literal for int|could not convert string to float)": tr(
        "This text is not a number of that kind: int() takes only whole numbers, and neither int() nor float() "
        "takes words or an empty line. Check the text first, or use try and except."
    ),
    r"ValueError: (not enough|too many) values to unpack": tr(
        "There are not as many values on the right of the = as names on its left."
    ),
    r"ValueError: (substring not found|.*not in list)": tr("What is looked for is not there. Test with `in` first."),
    r"(TypeError|AttributeError): .*NoneType": tr(
        "A value here is None. A function with no return gives None, and so do print(), sort() and append()."
    ),
    r"TypeError: 'str' object does not support item assignment": tr(
        "A string cannot be changed. Build a new one, or work on list(text)."
    ),
    r"TypeError: .*(concatenate str|'str' and '(int|float)'|'(int|float)' and 'str'|by non-int|not all argu)": tr(
        "This mixes text and a number. input() always gives text: convert it with int() or float(), or turn the "
        "number into text with str()."
    ),
    r"TypeError: .*(cannot be interpreted as an integer|indices must be integers)": tr(
        "A whole number is needed here. input() gives text and / gives a decimal number: use int() or //."
    ),
    r"TypeError: .*object is not callable": tr(
        "What stands before the ( is not a function. Look for a variable with a function's name, a missing *, or ( "
        ") in place of [ ]."
    ),
    r"TypeError: .*(is not subscriptable|is not iterable|has no len)": tr(
        "This value is used as a list or a string, but it is neither. To repeat something n times, write range(n)."
    ),
    r"TypeError: .*(required positional argument|positional arguments? but|expected at most \d+ argument)": tr(
        "The call does not give as many arguments as the function takes. Compare the two. A method's first "
        "parameter is self."
    ),
    r"IndexError: pop from (an )?empty": tr("There is nothing left to take out. Check first that it is not empty."),
    r"IndexError: .*out of range": tr(
        "There is no item at this index. Indexes go from 0 to the length minus 1, and an empty list or string has none."
    ),
    r"KeyError": tr("This key is not there. Test with `in` first, or use a dictionary's get()."),
    r"AttributeError: .*has no attribute '(?P<name>\w+)'": tr(
        "This value has nothing named {name}. Check the spelling, and that the value is of the type that you expect."
    ),
    r"ZeroDivisionError": tr("The number after the /, // or % is 0 here. Deal with that case before you divide."),
    r"RecursionError": tr(
        "A function keeps calling itself. Check that it has a case in which it stops, and that each call comes "
        "nearer to it."
    ),
    r"EOFError": tr("The program asked for a line after the input had ended. Check how many times it calls input()."),
    r"FileNotFoundError": tr(
        "There is no file of this name where the program runs. Check the name, leave out the folders of your own "
        "computer, and hand in any file that the program needs."
    ),
    r"NotImplementedError": tr("This part is not written yet. Put your own code in place of the raise."),
}
