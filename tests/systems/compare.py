"""Checks that builds for several systems give the very same results.

    compare.py COMMAND COMMAND...

Each COMMAND starts a luofang-cli, such as "wine luofang-cli.exe". They replay, import and review the
frozen samples and the outside cases, and let the bot play; then their outputs are compared, byte by byte.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ.get("LUOFANG_SHARED", ROOT.parent / "shared")) / "cases"
TIMING = re.compile(rb'"ms_per_piece":[0-9.e-]+')

Result = tuple[int, bytes]


def jobs() -> Iterator[list[str]]:
    for replay in sorted([*(ROOT / "tests").rglob("*.lfr"), *SHARED.rglob("*.lfr")]):
        yield ["replay", str(replay)]
        yield ["review", str(replay)]
    for foreign in sorted([*SHARED.glob("tetrio/*.ttr*"), *SHARED.glob("jstris/*.txt")]):
        yield ["import", "--moves", str(foreign)]
        yield ["replay", str(foreign)]
        if "league" in foreign.name:
            yield ["review", "--round", "0", "--seat", "1", str(foreign)]
    for rules in ("modern", "league", "classic", "wide", "retro", "master"):
        yield ["solo", "--rules", rules, "--seed", "1", "--pieces", "100", "--nodes", "2000"]


def run(command: str, job: list[str], home: str) -> Result:
    environment = {**os.environ, "LUOFANG_HOME": home, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    done = subprocess.run(
        [*shlex.split(command), *job], env=environment, capture_output=True, timeout=1800, check=False
    )
    return done.returncode, TIMING.sub(b"", done.stdout)


def main(commands: list[str]) -> int:
    if len(commands) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(os.cpu_count()) as pool:

        def results(job: list[str]) -> tuple[list[str], list[Result]]:
            return job, [run(command, job, home) for command in commands]

        same = different = refused = 0
        for job, (first, *others) in pool.map(results, jobs()):
            odd = [command for command, other in zip(commands[1:], others) if other != first]
            if odd:
                print(f"{shlex.join(job)} differs in: {', '.join(odd)}", flush=True)
            different += bool(odd)
            same += not odd and first[0] == 0
            refused += not odd and first[0] != 0
    print(f"{same} the same, {refused} refused by all, {different} different")
    return 1 if different or not same else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
