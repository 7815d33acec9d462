import pytest
from judge_support import edited, marks, unpassed

EXERCISE = "pendu"
PROGRAM = """\
def etat(mot, decouvert):
    return "".join(c if vu else "_" for c, vu in zip(mot, decouvert))

def devoiler(mot, decouvert, lettre):
    for i, c in enumerate(mot):
        decouvert[i] = decouvert[i] or c == lettre
    return mot.count(lettre)

def gagne(decouvert):
    return False not in decouvert

def jouer(secret):
    print("______ 6 vies pour gagner ______")
    mot, vu, vies = list(secret), [False] * len(secret), 6
    while vies and not gagne(vu):
        print("[" + "][".join(etat(mot, vu).upper()) + "]", vies)
        lettre = input()
        if len(lettre) > 1:
            continue
        if not devoiler(mot, vu, lettre):
            vies -= 1
    print("GAGNÉ" if gagne(vu) else "Pas gagné")
"""
MAIN = '"Pas gagné")\nimport random\nprint(random.random())\njouer({})\n'


@pytest.mark.parametrize(
    "edits",
    [
        (),
        ("input()", "input().upper()"),
        ("def etat", "def vue", "def gagne", "def fini", "def jouer", "etat, gagne = vue, fini\ndef jouer"),
        (".upper())", '.replace("_", "*"))'),
        ('"Pas gagné")', '"Pas gagné")\n    while input("Encore ? ") not in ("o", "n"):\n        pass'),
    ],
)
def test_wording_costs_nothing(grader, edits):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == {}


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        (('        print("["', '        if True in vu or vies < 6: print("["'), {"display"}),
        (("len(secret), 6", "len(secret), 7"), {"defeat"}),
        (("not devoiler(mot, vu, lettre)", "devoiler(mot, vu, lettre) != 1"), {"defeat"}),
        (("False not in", "True in"), {"gagne", "victory"}),
        (
            ("decouvert[i] = decouvert[i] or c == lettre", "pass"),
            {"devoiler", "display", "repeated-letters", "victory"},
        ),
        (('"GAGNÉ"', '"Bravo"'), {"victory"}),
        (("len(lettre) > 1", "len(lettre) == 2"), {"one-letter"}),
        (
            ("len(lettre) > 1", 'lettre not in "abcdefghijklmnopqrstuvwxyz".swapcase() + "abcdefghijklmnopqrstuvwxyz"'),
            {"one-letter"},
        ),
        (("            continue", "            lettre = input()"), {"one-letter"}),
    ],
)
def test_one_bug_costs_only_what_it_breaks(grader, edits, lost):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == dict.fromkeys(lost, "failed")


@pytest.mark.parametrize(
    ("word", "status"),
    [
        ('random.choice(["tarte", "lampe"])', "passed"),
        ('{"tarte", "lampe", "riz"}.pop()', "passed"),
        ('"tarte"', "failed"),
    ],
)
def test_only_a_word_drawn_at_random_earns_the_extra(grader, word, status):
    main = MAIN.format(word).replace("print(random.random())", "") if "pop" in word else MAIN.format(word)
    assert marks(grader, edited(PROGRAM, '"Pas gagné")\n', main))["random-word"].status == status
