"""Tells a script's code from its literals: strings, template strings and regular expressions."""

import re

GAP = "\0"
"""Stands in the code for a literal that was taken out."""

_SIGN = re.compile(r"""["'`/{}]""")
_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
_STRING = re.compile(r"""(?s)(["'])(?:\\.|(?!\1)[^\\\n])*\1""")
# From a backtick, or the end of a `${…}`, to the next backtick or `$` of a `${`.
_TEMPLATE_PART = re.compile(r"(?s).(?:\\.|\$(?!\{)|[^\\`$])*[`$]")
_REGEXP = re.compile(r"/(?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\/\[\n])+/")
# After any other code, a slash divides.
_BEFORE_REGEXP = re.compile(r"(?:^|[-+*%=<>!&|?:,;(\[{}]|\breturn)$")
_MODULE_PATH = re.compile(r'"\.\.?/[\w./-]+"')


def take_literals(path: str, script: str) -> tuple[str, list[str]]:
    """The code without comments and with a `GAP` for each literal, and those literals.

    The paths of modules stay in the code. ValueError for a literal that spans lines, since taking
    out comments and indentation would reach into it.
    """
    code, at = "", 0
    literals: list[str] = []
    # For each open brace, whether it is that of a `${`.
    braces: list[bool] = []
    while found := _SIGN.search(script, at):
        sign, start = found[0], found.start()
        code += script[at:start]
        if comment := _COMMENT.match(script, start):
            code += "\n" if "\n" in comment[0] else " "
            at = comment.end()
            continue
        pattern = None
        if sign == "{":
            braces.append(code.endswith(GAP) and literals[-1].endswith("$"))
        elif sign == "`" or (sign == "}" and braces and braces.pop()):
            pattern = _TEMPLATE_PART
        elif sign in "\"'":
            pattern = _STRING
        elif sign == "/" and _BEFORE_REGEXP.search(code.rstrip()[-7:]):
            pattern = _REGEXP
        literal = found[0]
        if pattern and (whole := pattern.match(script, start)):
            literal = whole[0]
        at = start + len(literal)
        if "\n" in literal:
            line = script.count("\n", 0, start) + 1
            raise ValueError(f"{path}, line {line}: A string must end on its line. Use + and \\n.")
        if literal == sign or _MODULE_PATH.fullmatch(literal):
            code += literal
        else:
            # The brace stays, so that the code's brackets still pair up.
            code += "}" + GAP if sign == "}" else GAP
            literals.append(literal.removeprefix("}"))
    return code + script[at:], literals


def put_back(code: str, literals: list[str]) -> str:
    waiting = iter(literals)
    return re.sub(GAP, lambda _: next(waiting), code)
