"""Runs clang-tidy on the given sources: tidy.py BUILD_FOLDER SOURCE...

Most of clang-tidy's time goes into Qt's headers, so the .cpp files of a folder are checked as one
unit. A unit that passed is remembered by a digest of all that it includes, and not checked again.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "luofang-tidy"
TIDY = "clang-tidy-19"

Flags = dict[Path, list[str]]


def read_flags(build: Path) -> Flags:
    """The include paths and macros of each file that the build compiles."""
    flags: Flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        # What moc generates is not ours to mend, so it counts as a system header.
        command = re.sub(r"-isystem |-I(?=\S*_autogen/include)", "-isystem", entry["command"])
        # Naming the default folder would put it before the C++ library's own.
        command = command.replace("-isystem/usr/include ", "")
        flags[Path(entry["file"]).resolve()] = [
            word for word in shlex.split(command) if word.startswith(("-I", "-isystem", "-D"))
        ]
    return flags


def check(files: list[Path], flags: Flags, build: Path) -> str:
    """What is wrong with these files; nothing if they pass."""
    name = "-".join(files[0].relative_to(ROOT).parts)
    unit = build / "tidy" / name
    unit.parent.mkdir(exist_ok=True)
    unit.write_text(
        "".join(
            f'#define main main{number}\n#include "{file}"\n#undef main\n'
            for number, file in enumerate(files)
        ),
        encoding="utf-8",
    )
    options = ["-std=c++20", "-fPIC", *dict.fromkeys(f for file in files for f in flags[file])]

    expanded = subprocess.run(
        ["clang++-19", "-E", "-frewrite-includes", *options, unit], capture_output=True
    )
    digest = hashlib.sha256(CONFIG.read_bytes() + " ".join(options).encode() + expanded.stdout)
    mark = PASSED / digest.hexdigest()
    if expanded.returncode == 0 and mark.exists():
        return ""

    result = subprocess.run(
        [TIDY, "--quiet", f"--config-file={CONFIG}", unit, "--", *options],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode == 0:
        mark.touch()
        return ""
    if len(files) > 1 and "[clang-diagnostic-error]" in result.stdout:
        print(f"{files[0].parent}: its files clash when joined; checking each alone", flush=True)
        return "".join(check([file], flags, build) for file in files)
    return f"{result.stdout}{result.stderr}{TIDY} failed on {files[0].parent}\n"


def main(arguments: list[str]) -> int:
    build = Path(arguments[0]).resolve()
    flags = read_flags(build)
    files = [Path(name).resolve() for name in arguments[1:] if name.endswith(".cpp")]

    faults = [f"{file} is in no target of {build}\n" for file in files if file not in flags]
    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    for file in files:
        if file in flags:
            folders[file.parent].append(file)

    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        print("".join(faults), end="")
        for fault in pool.map(lambda unit: check(unit, flags, build), folders.values()):
            print(fault, end="", flush=True)
            faults.append(fault)
    print(f"Checked {len(files)} files in {len(folders)} folders.")
    return 1 if any(faults) or not files else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
