"""Pack the page's HTML, styles, scripts, WebAssembly and samples into one file."""

from __future__ import annotations

import argparse
import base64
import gzip
import hashlib
import re
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
LARGEST_PAGE = 2_000_000  # bytes
STYLES = ("elements", "layout", "stage", "panel", "overlays", "phones")  # later ones win
TOP_NAME = re.compile(r"^(?:async function|function|class|const|let) (\w+)", re.MULTILINE)
IMPORT = re.compile(r'^import \{[\w\s,]+\} from "(.+)";\n', re.MULTILINE)


class Packer:
    def __init__(self) -> None:
        self.sources: set[Path] = set()

    def read(self, path: Path) -> str:
        self.sources.add(path)
        return path.read_text(encoding="utf-8")

    def bundle(self, path: Path, done: set[Path]) -> str:
        """A module after those it imports, all in one scope: their top-level names must differ."""
        if path in done:
            return ""
        done.add(path)
        source = self.read(path)
        imported = [
            self.bundle((path.parent / name).resolve(), done) for name in IMPORT.findall(source)
        ]
        own = re.sub(r"^export ", "", IMPORT.sub("", source), flags=re.MULTILINE)
        return "".join(imported) + own

    def script(self, name: str) -> str:
        code = '"use strict";\n' + self.bundle(HERE / name, set())
        if re.search(r"</script|<!--", code, re.IGNORECASE):
            sys.exit(f"{name} holds text that would end its <script> element")
        twice = [word for word, count in Counter(TOP_NAME.findall(code)).items() if count > 1]
        if twice:
            sys.exit(f"the modules of {name} share a scope, and two of them declare {twice[0]}")
        return code


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode("ascii")


def policy_hash(text: str) -> str:
    return f"'sha256-{to_base64(hashlib.sha256(text.encode()).digest())}'"


def sample_element(path: Path) -> str:
    data = to_base64(path.read_bytes())
    return f'<script type="text/plain" id="{path.name}">{data}</script>'


def make_page(packer: Packer, wasm: Path, samples: list[Path], version: str) -> str:
    style = "".join(packer.read(HERE / "style" / f"{name}.css") for name in STYLES)
    script = packer.script("main.js")
    worker = packer.script("worker/worker.js")
    core = to_base64(gzip.compress(wasm.read_bytes(), mtime=0))
    parts = {
        "{{version}}": version,
        "{{style-hash}}": policy_hash(style),
        "{{script-hash}}": policy_hash(script),
        "<!-- style -->": f"<style>{style}</style>",
        "<!-- scripts -->": "\n".join(
            [
                *map(sample_element, samples),
                f'<script type="text/plain" id="core">{core}</script>',
                f'<script type="text/plain" id="worker">{worker}</script>',
                f"<script>{script}</script>",
            ]
        ),
    }
    slot = re.compile("|".join(map(re.escape, parts)))
    return slot.sub(lambda found: parts[found[0]], packer.read(HERE / "page.html"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("--depfile", required=True, type=Path, help="for Ninja: the files read")
    parser.add_argument("wasm", type=Path)
    parser.add_argument("samples", nargs="+", type=Path)
    options = parser.parse_args()

    packer = Packer()
    page = make_page(packer, options.wasm, options.samples, options.version).encode()
    if len(page) >= LARGEST_PAGE:
        sys.exit(f"the page would be {len(page)} bytes, and must stay under {LARGEST_PAGE}")
    options.output.write_bytes(page)
    names = " ".join(str(path).replace(" ", "\\ ") for path in sorted(packer.sources))
    options.depfile.write_text(f"{options.output}: {names}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
