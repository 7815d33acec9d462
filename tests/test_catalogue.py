"""Nothing is left untranslated."""

import ast
import gettext
import io
import re
import string
from pathlib import Path

from graders import locale
from graders.model.text import COMPILED_FRENCH, Text, tr, trn

CATALOGUE = locale.read()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_every_message_of_the_code_is_translated_and_no_other():
    in_catalogue = {(message.id, message.context) for message in CATALOGUE if all(forms(message.string)) and message.id}
    assert set(locale.messages()) ^ in_catalogue == set(), "run: python -m graders.locale"


def test_a_translation_has_the_fields_of_its_message():
    for message in filter(lambda message: message.id, CATALOGUE):
        assert fields(forms(message.string)[-1]) == fields(forms(message.id)[-1]), message.id


def test_the_compiled_catalogue_is_the_one_that_is_written():
    def translations(data):
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items() if key}

    assert translations(COMPILED_FRENCH.read_bytes()) == translations(locale.compiled(CATALOGUE))


def test_no_message_has_its_french_in_the_code():
    for file in Path(locale.__file__).parent.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
                assert not all(isinstance(argument, ast.Constant) for argument in node.args), f"{file}:{node.lineno}"


def test_plurals_follow_each_language():
    assert [trn("{count} row", "{count} rows", count).format(count=count) for count in (0, 1, 2)] == [
        Text("0 rows", "0 ligne"),
        Text("1 row", "1 ligne"),
        Text("2 rows", "2 lignes"),
    ]
    assert tr("nothing") == Text("nothing", "rien")


def test_the_french_keeps_its_spacing_and_its_terms():
    wrong = r"«\S|\S»|\w[;?!](\s|$)|[^\W\d]:(\s|$)|’|\(s\)|\b(tu|ton|tes|squelette|remettez un)\b|Indice :"
    for message in filter(lambda message: message.id, CATALOGUE):
        for french in forms(message.string):
            assert not re.search(wrong, re.sub(r"`[^`]*`|\{.*?\}", "X", french).replace("draws:", "")), french
