"""Source as coloured lines of HTML."""

from functools import lru_cache
from pathlib import PurePosixPath

from markupsafe import Markup, escape
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.token import Token, is_token_subtype
from pygments.util import ClassNotFound

from graders.model.result import SourceFile
from graders.reports.safe import visible

_CLASSES = {
    Token.Comment: "c",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.Literal.String: "s",
    Token.Literal.Number: "n",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
    Token.Name.Builtin: "f",
}


def lexer_for(source: SourceFile) -> Lexer:
    return _lexer(PurePosixPath(source.name).suffix.lower())


@lru_cache(maxsize=64)
def _lexer(suffix: str) -> Lexer:
    """Pygments searches every installed package each time that it is asked."""
    try:
        return get_lexer_for_filename(f"source{suffix}", stripnl=False)
    except ClassNotFound:
        return get_lexer_by_name("text", stripnl=False)


def highlighted(source: SourceFile) -> list[Markup]:
    """One for each line of the file."""
    lines: list[list[str]] = [[]]
    for kind, text in lexer_for(source).get_tokens(visible(source.text.rstrip("\n")) + "\n"):
        style = next((name for family, name in _CLASSES.items() if is_token_subtype(kind, family)), None)
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append([])
            if part:
                lines[-1].append(f'<span class="{style}">{escape(part)}</span>' if style else escape(part))
    return [Markup("".join(line)) for line in lines[:-1]]
