"""Reading the catalogs as a translator sees them."""

from functools import cache

from fluent.syntax import ast, parse

from game.text.languages import language_folders


@cache
def entries(language="en"):
    files = sorted(language_folders()[language].glob("*.ftl"))
    return [(file, entry) for file in files for entry in parse(file.read_text("utf-8")).body]


def messages(language="en"):
    return {e.id.name: e for _, e in entries(language) if isinstance(e, ast.Message)}


def ids_under(prefix):
    """What follows the prefix in each id that has it."""
    return {id.removeprefix(f"{prefix}-") for id in messages() if id.startswith(f"{prefix}-")}
