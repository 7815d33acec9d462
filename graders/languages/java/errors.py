"""What the commonest errors of Java mean to a beginner."""

from graders.languages.errors import Explanations
from graders.model.text import Text

# Each is looked for in the compiler's first message, with the line of source under it.
BUILD_ERRORS: Explanations = {
    r"reached end of file while parsing": Text(
        "A closing brace is missing, here or further up. Indent the whole file to see which block is never closed.",
        "Il manque une accolade fermante, ici ou plus haut. Indentez tout le fichier pour voir quel bloc n'est "
        "jamais refermé.",
    ),
    r"class, (method, )?interface, (or )?enum.* expected|class, method, or field": Text(
        "This code stands outside any class. Look above it for one closing brace too many.",
        "Ce code se trouve hors de toute classe. Cherchez au-dessus une accolade fermante en trop.",
    ),
    r"';' expected": Text(
        "A statement must end with a semicolon. Add one at the ^, or look just before it for a missing operator or "
        "bracket.",
        "Une instruction doit finir par un point-virgule. Ajoutez-en un au ^, ou cherchez juste avant un opérateur "
        "ou une parenthèse qui manque.",
    ),
    r"'[()\]]'( or '.')? expected": Text(
        "A bracket is missing at the ^, or a + or a comma between two values. Check the brackets of this line in "
        "pairs.",
        "Il manque au ^ une parenthèse ou un crochet, ou bien un + ou une virgule entre deux valeurs. Vérifiez les "
        "parenthèses de cette ligne deux par deux.",
    ),
    r"unclosed string literal": Text(
        "A string is opened on this line and never closed. Add the closing double quote.",
        "Une chaîne est ouverte sur cette ligne mais jamais refermée. Ajoutez le guillemet fermant.",
    ),
    r"(unclosed|empty) character literal": Text(
        "Single quotes hold exactly one character. Put text between double quotes.",
        "Les apostrophes entourent exactement un caractère. Mettez un texte entre guillemets doubles.",
    ),
    r"illegal character": Text(
        "This character is not part of Java, and often comes from copying out of a document. Delete it and type it "
        "again, with straight quotes.",
        "Ce caractère n'existe pas en Java, et vient souvent d'un copier-coller. Effacez-le et retapez-le, avec des "
        "guillemets droits.",
    ),
    r"'else' without 'if'|illegal start of type\n\s*(\}\s*)?else\b": Text(
        "This else has no if just before it. Look for a ; right after the if's condition, and check the braces "
        "round its block.",
        "Ce else ne suit aucun if. Cherchez un ; juste après la condition du if, et vérifiez les accolades de son "
        "bloc.",
    ),
    r"illegal start of expression\n\s*(public|private|static)\b": Text(
        "This cannot stand inside a method. If a new method starts here, the one above lacks its closing brace.",
        "Ceci ne peut pas se trouver dans une méthode. Si une nouvelle méthode commence ici, il manque l'accolade "
        "fermante de la précédente.",
    ),
    r"illegal start of expression": Text(
        "A value is missing at the ^. Look for an operator, a comma or a bracket too many.",
        "Il manque une valeur au ^. Cherchez un opérateur, une virgule ou une parenthèse en trop.",
    ),
    r"illegal start of type|<identifier> expected": Text(
        "Java expects a declaration here. Either this statement stands outside any method, so check the braces "
        "above, or a type or a name is missing.",
        "Java attend ici une déclaration. Soit cette instruction se trouve hors de toute méthode (vérifiez les "
        "accolades au-dessus), soit il manque un type ou un nom.",
    ),
    r"not a statement": Text(
        "This is a value that nothing is done with. Look for a missing =, missing brackets after a method's name, "
        "or a condition after else.",
        "Cette valeur ne sert à rien ici. Cherchez un = manquant, des parenthèses oubliées après le nom d'une "
        "méthode, ou une condition après else.",
    ),
    r"return type required": Text(
        "A method needs a type before its name, or void. A constructor must have exactly the name of its class.",
        "Une méthode doit avoir un type devant son nom, ou void. Un constructeur doit porter exactement le nom de "
        "sa classe.",
    ),
    r"symbol: +(class|variable) (?P<name>Scanner|Random|Arrays|(Array)?List|(Hash)?(Map|Set))\b": Text(
        "{name} must be imported. Put import java.util.{name}; at the top of the file.",
        "{name} doit être importé. Écrivez import java.util.{name}; en haut du fichier.",
    ),
    r"symbol: +class (?P<name>\w+)": Text(
        "Java knows no type named {name}. Check its spelling and capitals, its import, and that you handed in its "
        "file.",
        "Java ne connaît aucun type nommé {name}. Vérifiez son orthographe, ses majuscules et son import, et que "
        "vous avez rendu son fichier.",
    ),
    r"symbol: +method (?P<name>\w+)": Text(
        "Java finds no method {name} here. Check its spelling and capitals, and what it is called on. An array has "
        "length with no brackets.",
        "Java ne trouve pas de méthode {name} ici. Vérifiez son orthographe, ses majuscules et l'objet sur lequel "
        "elle est appelée. Pour un tableau, length s'écrit sans parenthèses.",
    ),
    r"symbol: +variable (?P<name>\w+)": Text(
        "No variable {name} exists here. Check its spelling. A variable exists only inside the braces where it is "
        "declared, and a method needs () after its name.",
        "Aucune variable {name} n'existe ici. Vérifiez son orthographe. Une variable n'existe qu'entre les "
        "accolades où elle est déclarée, et un appel de méthode s'écrit avec ().",
    ),
    r"package (?P<name>[\w.]+) does not exist": Text(
        "Java does not know {name}. Check its spelling and capitals, as in System.out, and use only the libraries "
        "that the exercise allows.",
        "Java ne connaît pas {name}. Vérifiez l'orthographe et les majuscules, comme dans System.out, et n'utilisez "
        "que les bibliothèques permises par l'exercice.",
    ),
    r"possible lossy conversion from (?P<given>\w+) to (?P<wanted>\w+)": Text(
        "A value of type {given} may not fit in the type {wanted}. Use {given} for both, or convert on purpose with "
        "({wanted}).",
        "Une valeur de type {given} ne tient pas toujours dans le type {wanted}. Utilisez {given} des deux côtés, "
        "ou convertissez explicitement avec ({wanted}).",
    ),
    r"cannot be converted to boolean": Text(
        "A true or false value is needed here. To compare, write == and not =.",
        "Il faut ici une valeur vraie ou fausse. Pour comparer, écrivez == et non =.",
    ),
    r"cannot be applied to given types|no suitable (method|constructor)": Text(
        "The arguments of this call do not match the parameters. Compare their number, order and types.",
        "Les arguments de cet appel ne correspondent pas aux paramètres. Comparez leur nombre, leur ordre et leurs "
        "types.",
    ),
    r"incompatible types: (\w+\.)*(?P<given>\S+) cannot be converted to (\w+\.)*(?P<wanted>\S+)": Text(
        "This value is of type {given}, where the type {wanted} is needed. Change the declaration, or convert the "
        "value.",
        "Cette valeur est de type {given}, alors qu'il faut le type {wanted}. Changez la déclaration, ou "
        "convertissez la valeur.",
    ),
    r"bad operand type|incomparable types": Text(
        "This operator does not work on these types. Compare strings with equals(), put a char in single quotes, "
        "and write a < b && b < c in full.",
        "Cet opérateur ne s'applique pas à ces types. Comparez les chaînes avec equals(), mettez un char entre "
        "apostrophes, et écrivez a < b && b < c en entier.",
    ),
    r"missing return statement": Text(
        "This method can reach its end without returning a value. Add a return for the case in which no if applies.",
        "Cette méthode peut arriver à sa fin sans renvoyer de valeur. Ajoutez un return pour le cas où aucun if ne "
        "s'applique.",
    ),
    r"variable (?P<name>\w+) might not have been initialized": Text(
        "On some path, {name} has no value yet at this line. Give it one where it is declared.",
        "Dans certains cas, {name} n'a pas encore de valeur à cette ligne. Donnez-lui-en une dès sa déclaration.",
    ),
    r"variable (?P<name>\w+) is already defined": Text(
        "{name} is declared twice. To change its value, leave out the type.",
        "La variable {name} est déclarée deux fois. Pour changer sa valeur, ne répétez pas son type.",
    ),
    r"cannot be referenced from a static context": Text(
        "A static method, such as main, has no object to use this on. Declare it static too, or make an object with "
        "new.",
        "Une méthode static, comme main, n'a pas d'objet sur lequel utiliser ceci. Déclarez-le static aussi, ou "
        "créez un objet avec new.",
    ),
    r"unreachable statement": Text(
        "This line can never run. Look just above for a return, a break or a loop that never ends.",
        "Cette ligne ne peut jamais s'exécuter. Cherchez juste au-dessus un return, un break ou une boucle sans fin.",
    ),
    r"unreported exception (java\.lang\.)?(?P<name>[\w.]+)": Text(
        "This line can fail with {name}. Put it in a try with a catch, or add throws {name} to the method's first "
        "line.",
        "Cette ligne peut échouer avec {name}. Mettez-la dans un try avec un catch, ou ajoutez throws {name} à "
        "l'en-tête de la méthode.",
    ),
    r"(?P<type>\w+) cannot be dereferenced": Text(
        "A value of type {type} has no methods, so no dot can follow it. Compare it with ==.",
        "Une valeur de type {type} n'a pas de méthodes : aucun point ne peut la suivre. Comparez-la avec ==.",
    ),
    r"array required": Text(
        "Only an array takes [ ]. Use charAt(i) for a string, and get(i) for a list.",
        "Seul un tableau s'utilise avec [ ]. Utilisez charAt(i) pour une chaîne, et get(i) pour une liste.",
    ),
}

# Each is looked for in the exception's name and message.
CRASHES: Explanations = {
    r"StringIndexOutOfBoundsException": Text(
        "The string has no character at this index. Indexes go from 0 to length() - 1, and an empty string has none.",
        "La chaîne n'a pas de caractère à cet indice. Les indices vont de 0 à length() - 1, et une chaîne vide n'en "
        "a aucun.",
    ),
    r"IndexOutOfBoundsException": Text(
        "There is no item at this index: indexes go from 0 to the length minus 1. Check how the index is worked out, "
        "and whether a loop has <= in place of <.",
        "Il n'y a pas d'élément à cet indice : les indices vont de 0 à la longueur moins 1. Vérifiez comment l'indice "
        "est calculé, et si une boucle a <= au lieu de <.",
    ),
    r"NullPointerException": Text(
        "A value on this line is null. Check that it was given an object, with new, before it is used.",
        "Une valeur de cette ligne vaut null. Vérifiez qu'elle a reçu un objet, avec new, avant d'être utilisée.",
    ),
    r"InputMismatchException": Text(
        "What was typed is not the kind of value that this line reads: nextInt() takes only a whole number. Test "
        "with hasNextInt() first, or read a decimal number with nextDouble().",
        "Ce qui a été tapé n'est pas du type que lit cette ligne : nextInt() n'accepte qu'un entier. Testez d'abord "
        "avec hasNextInt(), ou lisez un nombre à virgule avec nextDouble().",
    ),
    r"NumberFormatException": Text(
        "This text is not a number of that kind. It may be empty, or have letters, spaces or decimals. Check it "
        "first, or use try and catch.",
        "Ce texte n'est pas un nombre de ce type. Il est peut-être vide, ou contient des lettres, des espaces ou "
        "des décimales. Vérifiez-le d'abord, ou utilisez try et catch.",
    ),
    r"NoSuchElementException|EmptyStackException": Text(
        "There was nothing left to read or to take out. Check first, with hasNext() or isEmpty().",
        "Il n'y avait plus rien à lire ni à retirer. Vérifiez-le d'abord, avec hasNext() ou isEmpty().",
    ),
    r"IllegalStateException: Scanner closed": Text(
        "This Scanner has been closed. Close it only at the very end of the program.",
        "Ce Scanner a déjà été fermé. Ne le fermez qu'à la toute fin du programme.",
    ),
    r"ArithmeticException: / by zero": Text(
        "The number after the / or % is 0 here. Deal with that case before you divide.",
        "Le nombre qui suit / ou % vaut 0 ici. Traitez ce cas avant de diviser.",
    ),
    r"StackOverflowError": Text(
        "A method keeps calling itself. Check that it has a case in which it stops, and that each call comes nearer "
        "to it.",
        "Une méthode s'appelle elle-même sans fin. Vérifiez qu'elle a un cas d'arrêt, et que chaque appel s'en "
        "rapproche.",
    ),
    r"ConcurrentModificationException": Text(
        "A collection was changed while a for loop was going through it. Loop over a copy, or use removeIf().",
        "Une collection a été modifiée pendant qu'une boucle for la parcourait. Parcourez une copie, ou utilisez "
        "removeIf().",
    ),
    r"(IllegalFormat|UnknownFormat|MissingFormat)\w+Exception": Text(
        "The format does not match its values. Each value needs one code: %d for an int, %f for a double, %s for "
        "text. Write %% for a percent sign.",
        "Le format ne correspond pas à ses valeurs. Il faut un code par valeur : %d pour un int, %f pour un double, "
        "%s pour un texte. Le signe pour cent s'écrit %%.",
    ),
    r"NegativeArraySizeException": Text(
        "The size of this array is below 0. Check how it is worked out.",
        "La taille de ce tableau est négative. Vérifiez comment elle est calculée.",
    ),
    r"ClassCastException": Text(
        "This object is not of the type that it is cast to. Test with instanceof first.",
        "Cet objet n'est pas du type dans lequel il est converti. Testez d'abord avec instanceof.",
    ),
    r"FileNotFoundException|NoSuchFileException": Text(
        "There is no file of this name where the program runs. Check the name, leave out the folders of your own "
        "computer, and hand in any file that the program needs.",
        "Il n'y a pas de fichier de ce nom là où le programme s'exécute. Vérifiez le nom, retirez les dossiers "
        "propres à votre ordinateur, et rendez les fichiers dont le programme a besoin.",
    ),
    r"UnsupportedOperationException": Text(
        "Either this method is not written yet, or it changes a list that cannot be changed, such as one from "
        "List.of().",
        "Soit cette méthode n'est pas encore écrite, soit elle modifie une liste non modifiable, comme celles de "
        "List.of().",
    ),
}
