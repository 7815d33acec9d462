"""What the commonest errors of Python mean to a beginner."""

from graders.languages.errors import Explanations
from graders.model.text import Text

# Each is looked for in the compiler's first message, with the line of source under it.
BUILD_ERRORS: Explanations = {
    r"unindent does not match": Text(
        "This line does not line up with any line above it. Give it exactly as many spaces as the other lines of "
        "its block.",
        "Cette ligne n'est alignée avec aucune ligne au-dessus. Mettez-lui exactement autant d'espaces qu'aux "
        "autres lignes de son bloc.",
    ),
    r"unexpected (un)?indent": Text(
        "This line is indented differently from the one before, though no block starts or ends here. Line the two up.",
        "Cette ligne n'est pas indentée comme la précédente, alors qu'aucun bloc ne commence ni ne finit ici. "
        "Alignez-les.",
    ),
    r"expected an indented block": Text(
        "A line that ends with a colon needs at least one indented line under it. Indent the block, or write pass "
        "if it is empty for now.",
        "Une ligne qui finit par deux-points doit être suivie d'au moins une ligne indentée. Indentez le bloc, ou "
        "écrivez pass s'il est encore vide.",
    ),
    r"inconsistent use of tabs": Text(
        "Some lines are indented with tabs and others with spaces, which look alike. Indent them all with spaces.",
        "Certaines lignes sont indentées avec des tabulations et d'autres avec des espaces, ce qui ne se voit pas. "
        "N'utilisez que des espaces.",
    ),
    r"expected ':'\n\s*else +[^\s#]": Text(
        "else takes no condition. To test another one, write elif.",
        "else ne prend pas de condition. Pour en tester une autre, écrivez elif.",
    ),
    r"expected ':'": Text(
        "A line that starts with if, elif, else, for, while, def or class must end with a colon.",
        "Une ligne qui commence par if, elif, else, for, while, def ou class doit finir par deux-points.",
    ),
    r"'(?P<bracket>.)' was never closed": Text(
        "The {bracket} on this line is opened and never closed. Count the brackets from there on.",
        "Le signe {bracket} de cette ligne est ouvert mais jamais refermé. Comptez les parenthèses et les crochets "
        "à partir de là.",
    ),
    r"f-string": Text(
        "Something is wrong between the braces of this f-string. Check that each one is closed, and that the quotes "
        "inside differ from those round the string.",
        "Il y a une erreur entre les accolades de cette f-string. Vérifiez que chacune est refermée, et que les "
        "guillemets à l'intérieur diffèrent de ceux qui entourent la chaîne.",
    ),
    r"unmatched '|does not match opening": Text(
        "This closing bracket has no opening one of the same kind. Check the brackets in pairs.",
        "Ce signe fermant n'a pas de signe ouvrant du même type. Vérifiez les parenthèses et les crochets deux par "
        "deux.",
    ),
    r"unterminated .*string": Text(
        "A string is opened here and never closed. Add the closing quote. If the text has an apostrophe, put it "
        "between double quotes.",
        "Une chaîne est ouverte ici mais jamais refermée. Ajoutez le guillemet fermant. Si le texte contient une "
        "apostrophe, mettez-le entre guillemets doubles.",
    ),
    r"Missing parentheses in call": Text(
        'In Python 3, what is printed goes in brackets: print("text").',
        'En Python 3, ce qui est affiché se met entre parenthèses : print("texte").',
    ),
    r"Maybe you meant '=='|cannot assign to": Text(
        "One = gives a value to the name on its left. To compare two values, write ==.",
        "Un seul = donne une valeur au nom placé à sa gauche. Pour comparer deux valeurs, écrivez ==.",
    ),
    r"forgot a comma": Text(
        "Two values stand side by side with nothing between them. Look for a missing comma, operator or closing "
        "bracket.",
        "Deux valeurs se suivent sans rien entre elles. Cherchez une virgule, un opérateur ou une parenthèse "
        "fermante qui manque.",
    ),
    r"invalid (non-printable )?character": Text(
        "This character is not part of Python, and often comes from copying out of a document. Delete it and type "
        "it again, with straight quotes.",
        "Ce caractère n'existe pas en Python, et vient souvent d'un copier-coller. Effacez-le et retapez-le, avec "
        "des guillemets droits.",
    ),
    r"'return' outside function": Text(
        "return only works inside a def. Check how this line is indented.",
        "return ne s'emploie que dans un def. Vérifiez l'indentation de cette ligne.",
    ),
    r"'(?P<word>break|continue)' (outside|not properly in) loop": Text(
        "{word} only works inside a for or a while. Check how this line is indented.",
        "{word} ne s'emploie que dans un for ou un while. Vérifiez l'indentation de cette ligne.",
    ),
    r"invalid decimal literal": Text(
        "A name cannot start with a digit, and a product needs its sign: write 2 * x.",
        "Un nom ne peut pas commencer par un chiffre, et un produit s'écrit avec son signe : 2 * x.",
    ),
    r"expected 'except' or 'finally'": Text(
        "Every try needs an except, lined up with it.",
        "Chaque try doit être suivi d'un except, aligné avec lui.",
    ),
    r"invalid syntax\n\s*(?P<word>else|elif)\b": Text(
        "This {word} has no if just before it. Line it up with its if, and indent all that stands between them.",
        "Ce {word} ne suit aucun if. Alignez-le avec son if, et indentez tout ce qui se trouve entre les deux.",
    ),
    r"invalid syntax\n[^\"'#]*(&&|\|\||\+\+|![^=])": Text(
        "Python has no &&, ||, ! or ++. Write and, or, not and += 1.",
        "Python ne connaît ni &&, ni ||, ni !, ni ++. Écrivez and, or, not et += 1.",
    ),
    r"invalid syntax": Text(
        "Look just before the ^, and at the end of the line above, for a missing or extra sign or a misspelt keyword.",
        "Cherchez juste avant le ^, et à la fin de la ligne précédente, un signe manquant ou en trop, ou un mot-clé "
        "mal écrit.",
    ),
}

# Each is looked for in the exception's name and message.
CRASHES: Explanations = {
    r"NameError: name '(?P<name>\w+)'": Text(
        "{name} has no value at this point. Check its spelling and capitals, and that it is set or imported before "
        "this line. If it is text, put it in quotes.",
        "{name} n'a pas de valeur à cet endroit. Vérifiez son orthographe et ses majuscules, et qu'il est défini ou "
        "importé avant cette ligne. Si c'est du texte, mettez-le entre guillemets.",
    ),
    r"UnboundLocalError: .*'(?P<name>\w+)'": Text(
        "This function uses {name} before giving it a value. Set it first on every path, or pass it in as a parameter.",
        "Cette fonction utilise {name} avant de lui donner une valeur. Initialisez cette variable dans tous les "
        "cas, ou passez-la en paramètre.",
    ),
    r"ValueError: (invalid literal for int|could not convert string to float)": Text(
        "This text is not a number of that kind: int() takes only whole numbers, and neither int() nor float() "
        "takes words or an empty line. Check the text first, or use try and except.",
        "Ce texte n'est pas un nombre de ce type : int() n'accepte que des entiers, et ni int() ni float() "
        "n'accepte un mot ou une ligne vide. Vérifiez d'abord le texte, ou utilisez try et except.",
    ),
    r"ValueError: (not enough|too many) values to unpack": Text(
        "There are not as many values on the right of the = as names on its left.",
        "Il n'y a pas autant de valeurs à droite du = que de noms à sa gauche.",
    ),
    r"ValueError: (substring not found|.*not in list)": Text(
        "What is looked for is not there. Test with `in` first.",
        "L'élément cherché est absent. Testez d'abord avec `in`.",
    ),
    r"(TypeError|AttributeError): .*NoneType": Text(
        "A value here is None. A function with no return gives None, and so do print(), sort() and append().",
        "Une des valeurs vaut None. Une fonction sans return renvoie None, tout comme print(), sort() et append().",
    ),
    r"TypeError: 'str' object does not support item assignment": Text(
        "A string cannot be changed. Build a new one, or work on list(text).",
        "Une chaîne ne peut pas être modifiée. Construisez-en une nouvelle, ou travaillez sur list(texte).",
    ),
    r"TypeError: .*(concatenate str|'str' and '(int|float)'|'(int|float)' and 'str'|by non-int|not all argu)": Text(
        "This mixes text and a number. input() always gives text: convert it with int() or float(), or turn the "
        "number into text with str().",
        "Cette ligne mélange du texte et un nombre. input() renvoie toujours du texte : convertissez-le avec int() "
        "ou float(), ou changez le nombre en texte avec str().",
    ),
    r"TypeError: .*(cannot be interpreted as an integer|indices must be integers)": Text(
        "A whole number is needed here. input() gives text and / gives a decimal number: use int() or //.",
        "Il faut ici un entier. input() renvoie du texte et / un nombre à virgule : utilisez int() ou //.",
    ),
    r"TypeError: .*object is not callable": Text(
        "What stands before the ( is not a function. Look for a variable with a function's name, a missing *, or ( "
        ") in place of [ ].",
        "Ce qui précède la ( n'est pas une fonction. Cherchez une variable qui porte le nom d'une fonction, un * "
        "manquant, ou des ( ) à la place de [ ].",
    ),
    r"TypeError: .*(is not subscriptable|is not iterable|has no len)": Text(
        "This value is used as a list or a string, but it is neither. To repeat something n times, write range(n).",
        "Cette valeur est utilisée comme une liste ou une chaîne, mais n'en est pas une. Pour répéter n fois, "
        "écrivez range(n).",
    ),
    r"TypeError: .*(required positional argument|positional arguments? but|expected at most \d+ argument)": Text(
        "The call does not give as many arguments as the function takes. Compare the two. A method's first "
        "parameter is self.",
        "L'appel ne donne pas autant d'arguments que la fonction en attend. Comparez les deux. Le premier paramètre "
        "d'une méthode est self.",
    ),
    r"IndexError: pop from (an )?empty": Text(
        "There is nothing left to take out. Check first that it is not empty.",
        "Il n'y a plus rien à retirer. Vérifiez d'abord qu'il reste un élément.",
    ),
    r"IndexError: .*out of range": Text(
        "There is no item at this index. Indexes go from 0 to the length minus 1, and an empty list or string has "
        "none.",
        "Il n'y a pas d'élément à cet indice. Les indices vont de 0 à la longueur moins 1, et une liste ou une "
        "chaîne vide n'en a aucun.",
    ),
    r"KeyError": Text(
        "This key is not there. Test with `in` first, or use a dictionary's get().",
        "Cette clé est absente. Testez d'abord avec `in`, ou utilisez la méthode get() du dictionnaire.",
    ),
    r"AttributeError: .*has no attribute '(?P<name>\w+)'": Text(
        "This value has nothing named {name}. Check the spelling, and that the value is of the type that you expect.",
        "Cette valeur n'a rien qui s'appelle {name}. Vérifiez l'orthographe, et que la valeur est bien du type "
        "attendu.",
    ),
    r"ZeroDivisionError": Text(
        "The number after the /, // or % is 0 here. Deal with that case before you divide.",
        "Le nombre qui suit /, // ou % vaut 0 ici. Traitez ce cas avant de diviser.",
    ),
    r"RecursionError": Text(
        "A function keeps calling itself. Check that it has a case in which it stops, and that each call comes "
        "nearer to it.",
        "Une fonction s'appelle elle-même sans fin. Vérifiez qu'elle a un cas d'arrêt, et que chaque appel s'en "
        "rapproche.",
    ),
    r"EOFError": Text(
        "The program asked for a line after the input had ended. Check how many times it calls input().",
        "Le programme a demandé une ligne alors que l'entrée était terminée. Vérifiez combien de fois il appelle "
        "input().",
    ),
    r"FileNotFoundError": Text(
        "There is no file of this name where the program runs. Check the name, leave out the folders of your own "
        "computer, and hand in any file that the program needs.",
        "Il n'y a pas de fichier de ce nom là où le programme s'exécute. Vérifiez le nom, retirez les dossiers "
        "propres à votre ordinateur, et rendez les fichiers dont le programme a besoin.",
    ),
    r"NotImplementedError": Text(
        "This part is not written yet. Put your own code in place of the raise.",
        "Cette partie n'est pas encore écrite. Remplacez le raise par votre code.",
    ),
}
