"""The real program on a test host, with an X server and a home folder of its own."""

import json
import re
import sqlite3
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from hosts import Hosts, require


class Window:
    """Driven by keys, and watched through its `--debug` log and its files."""

    def __init__(self, hosts: Hosts, host: str, program: Path, language: str) -> None:
        self.host = host
        self._hosts, self._program, self._home = hosts, program, hosts.folder / host
        self._home.mkdir()
        server = hosts.start(host, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                             "-screen", "0", "1024x800x24")
        assert server.stdout is not None
        self._environment = [
            "env", "-i", "PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8", f"HOME={self._home}",
            f"XDG_RUNTIME_DIR={self._home}", f"DISPLAY=:{server.stdout.readline().strip()}",
            "PULSE_SERVER=unix:/nonexistent", "DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent",
        ]
        ready = self._home / "ready"
        hosts.start(host, *self._environment, "openbox", "--startup", f"touch {ready}")
        self.wait_until(ready.exists, "the window manager runs")
        with (self._home / "log").open("w") as log:
            hosts.start(host, *self._environment, str(program), "--debug", "--lang", language, log=log)
        self._run("xdotool", "search", "--sync", "--onlyvisible", "--class", "luofang")
        time.sleep(2)

    def press(self, keys: str, then: float = 0) -> None:
        self._run("xdotool", "key", "--delay", "80", *keys.split())
        time.sleep(then)

    def photograph(self, file: Path) -> None:
        self._run("import", "-window", self._run("xdotool", "getactivewindow").strip(), str(file))

    def wait_until(self, is_so: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + 60
        while not is_so():
            require(time.monotonic() < deadline, f"on {self.host}, never: {what}")
            time.sleep(0.05)

    def has_first_piece(self) -> bool:
        return re.match(r"\d.* pieces=0 over=false", self._last_step()) is not None

    def is_over(self) -> bool:
        return "over=true" in self._last_step()

    def history(self) -> list[Path]:
        """Its replays as files, oldest first."""
        files = []
        for game, content in self._rows("history.sqlite", "SELECT * FROM replays ORDER BY game"):
            assert isinstance(content, bytes)
            files.append(self._home / f"{game}.lfr")
            files[-1].write_bytes(content)
        return files

    def outcomes(self) -> list[str]:
        games = json.loads(self._run(str(self._program.with_name("luofang-cli")), "scores"))["games"]
        return [game["outcome"] for game in reversed(games)]

    def reviews(self) -> int:
        return len(self._rows("reviews/reviews.sqlite", "SELECT DISTINCT review FROM parts"))

    def _rows(self, name: str, query: str) -> list[tuple[object, ...]]:
        try:
            file = self._home / ".local/share/luofang" / name
            with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
                return database.execute(query).fetchall()
        except sqlite3.OperationalError:
            return []

    def _last_step(self) -> str:
        return (self._home / "log").read_text().rpartition("time_ms=")[2]

    def _run(self, *words: str) -> str:
        command = self._hosts.command(self.host, *self._environment, *words)
        return subprocess.check_output(command, text=True, timeout=60)
