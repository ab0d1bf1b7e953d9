"""Proves the layering: layers.py PARTS_FILE

CMake writes that file, with a line for each part: its name, its kind, what it uses and its sources.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

PRODUCT = ("app", "core", "ui", "tools")
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)
DECLARATION = re.compile(
    r"^(?:namespace ([\w:]+) \{|(?:class|struct|enum class) (?:\[\[\w+\]\] )?(\w+) (?:final )?[:{])",
    re.MULTILINE,
)


@dataclass
class Part:
    plain: bool
    uses: set[str] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)


def read_parts(listing: str) -> dict[str, Part]:
    parts: dict[str, Part] = {}
    for line in listing.splitlines():
        name, kind, uses, files = line.split("\t")
        part = parts.setdefault(name, Part(kind == "STANDARD"))
        part.uses.update(filter(None, uses.split(";")))
        part.files.extend(Path(file) for file in files.split(";") if file)
    return parts


def below(name: str, parts: dict[str, Part]) -> set[str]:
    """All that a part uses, directly or not."""
    found: set[str] = set()
    open_names = list(parts[name].uses)
    while open_names:
        used = open_names.pop()
        if used not in found:
            found.add(used)
            open_names.extend(parts[used].uses if used in parts else ())
    return found


def include_faults(root: Path, name: str, parts: dict[str, Part]) -> Iterator[str]:
    part = parts[name]
    allowed = below(name, parts)
    if name in allowed:
        yield f"{name} uses itself, by way of other parts"
    for used in allowed:
        if part.plain and (used.startswith("Qt") or used in parts and not parts[used].plain):
            yield f"{name} is plain C++, but uses {used}"

    visible = {file for used in (allowed | {name}) & parts.keys() for file in parts[used].files}
    for file in part.files:
        shown = file.relative_to(root)
        for bracket, text in INCLUDE.findall(file.read_text(encoding="utf-8")):
            if bracket == "<" and not text.startswith(PRODUCT):
                if part.plain and re.search(r"(^|/)(Q|qt)", text):
                    yield f"{shown} is plain C++, but includes <{text}>"
            elif (root / text if "/" in text else file.parent / text) not in visible:
                if not text.endswith((".inc", ".moc")):
                    yield f"{shown} includes {text}, which is in no part that {name} uses"


def name_clashes(root: Path, files: list[Path]) -> Iterator[str]:
    homes: dict[str, Path] = {}
    for file in files:
        namespace = ""
        for opened, declared in DECLARATION.findall(file.read_text(encoding="utf-8")):
            namespace = opened if opened.startswith("luofang") else namespace
            name = f"{namespace}::{declared}"
            if declared and homes.setdefault(name, file) != file:
                yield f"{name} is in {homes[name].relative_to(root)} and {file.relative_to(root)}"


def faults(root: Path, listing: str) -> list[str]:
    def is_product(file: Path) -> bool:
        return any(file.is_relative_to(root / folder) for folder in PRODUCT)

    parts = read_parts(listing)
    names = [name for name, part in parts.items() if any(map(is_product, part.files))]
    found = [fault for name in names for fault in include_faults(root, name, parts)]
    found += name_clashes(root, [file for name in names for file in parts[name].files])
    return found if names else ["no part was found"]


if __name__ == "__main__":
    FOUND = faults(Path(__file__).resolve().parent.parent, Path(sys.argv[1]).read_text("utf-8"))
    print("\n".join(FOUND) or "Every include points the right way.")
    sys.exit(bool(FOUND))
