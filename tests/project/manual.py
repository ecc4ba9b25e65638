"""Read the README and the pages under docs/: their code blocks, commands, headings and links."""

import re
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)

Block = namedtuple("Block", "section language text")
Command = namedtuple("Command", "text status")


def pages():
    return [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def prose(text):
    return FENCED.sub("", text)


def blocks(text):
    for match in FENCED.finditer(text):
        headings = HEADING.findall(prose(text[: match.start()]))
        indent, language, body = match.groups()
        body = re.sub(f"^{indent}", "", body, flags=re.MULTILINE)
        yield Block(headings[-1] if headings else "", language, body)


def commands(script):
    """Each command, with its continuation lines and here-document, and the status it claims."""
    lines = iter(script.splitlines())
    for text in lines:
        if not text.strip() or text.lstrip().startswith("#"):
            continue
        while text.endswith(("\\", "|", "&&")):
            text += "\n" + next(lines)
        claim = re.search(r"# exit (\d+)$", text)
        here = re.search(r"<<\s*['\"]?(\w+)", text)
        while here and not text.endswith("\n" + here[1]):
            text += "\n" + next(lines)
        yield Command(text, int(claim[1]) if claim else 0)


def links(text):
    text = re.sub(r"`[^`\n]*`", "", prose(text))
    targets = re.findall(r"\]\(([^)\s]+)", text) + re.findall(r'(?:src|href)="([^"]+)"', text)
    return [target for target in targets if not re.match(r"[a-z]+:", target)]


def anchors(text):
    """The names that GitHub gives to the headings."""
    headings = HEADING.findall(prose(text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
