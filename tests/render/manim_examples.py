"""The example scenes in the installed Manim's docstrings, read when the tests run."""

import ast
import doctest
import re
import textwrap
from pathlib import Path

import manim

DIRECTIVE = re.compile(r"^( *)\.\. manim:: (\w+)\n((?:\1 +.*\n| *\n)+)", re.MULTILINE)
OPTION = re.compile(r"\A(?: *:\w+:.*\n)*")
DOWNLOADS = re.compile(r"https?://|requests|urllib")
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def examples():
    """Source by name, without the examples that download something."""
    found = {}
    for file in sorted(Path(manim.__file__).parent.rglob("*.py")):
        text = file.read_text(encoding="utf-8")
        if ".. manim::" not in text:
            continue
        for node in ast.walk(ast.parse(text)):
            docstring = isinstance(node, DOCUMENTED) and ast.get_docstring(node)
            for _, name, body in DIRECTIVE.findall(f"{docstring}\n"):
                if not DOWNLOADS.search(body):
                    found[f"{file.stem}.{name}"] = textwrap.dedent(OPTION.sub("", body))
    return found


def scene_of(name, source):
    namespace = {"__name__": "example"}
    if source.lstrip().startswith(">>>"):
        source = doctest.script_from_examples(source)
    exec(f"from typing import Any\nfrom manim import *\n{source}", namespace)
    return namespace[name.partition(".")[2]]()
