"""Test hosts in network namespaces of their own, which nothing leaves. Linux, as root."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import IO


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {fault}")


class Hosts:
    """A switch and the hosts on it. On leaving, their processes end and they are removed."""

    def __init__(self) -> None:
        self._prefix = f"luofang{os.getpid()}-"
        self._names: list[str] = []
        self._processes: list[subprocess.Popen[str]] = []
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)

    def __enter__(self) -> "Hosts":
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        self._make("switch")
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        for process in reversed(self._processes):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
            process.wait()
        for name in self._names:
            subprocess.run(["ip", "netns", "delete", self._prefix + name], check=False)
        self._folder.cleanup()

    def command(self, host: str, *words: str) -> list[str]:
        return ["ip", "netns", "exec", self._prefix + host, *words]

    def run(self, host: str, line: str) -> str:
        return subprocess.check_output(self.command(host, *line.split()), text=True)

    def start(self, host: str, *words: str, log: IO[str] | None = None) -> subprocess.Popen[str]:
        """Its standard output is piped, and its standard input stays open."""
        environment = {**os.environ, "LANGUAGE": "en", "LC_ALL": "C.UTF-8", "LUOFANG_NETWORK": ""}
        process = subprocess.Popen(
            self.command(host, *words),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log or subprocess.DEVNULL,
            text=True,
            env=environment,
        )
        self._processes.append(process)
        return process

    def connect(self, host: str, address: str, network: str = "lan", faults: str = "") -> None:
        """Puts a host on a network. `faults` are wirefilter's options, and hold in each direction."""
        if host not in self._names:
            self._make(host)
        port = f"{host}-{network}"
        self._ip(f"link add {port} type veth peer name {network} netns {self._prefix}{host}")
        self.run(host, f"ip address add {address} dev {network} {'nodad' if ':' in address else 'brd +'}")
        self.run(host, f"ip link set {network} up")
        if not faults:
            self._plug(port, network)
            return
        near, far, hub = f"{host}-a", f"{host}-b", self.folder / f"{host}-hub"
        for tap in (near, far):
            self._ip(f"tuntap add {tap} mode tap")
        self._plug(port, f"{host}-own")
        self._plug(near, f"{host}-own")
        self._plug(far, network)
        self.start("switch", "vde_switch", "--hub", "--tap", near, "--sock", str(hub))
        for _ in range(100):
            if not (hub / "ctl").exists():
                time.sleep(0.05)
        self.start("switch", "wirefilter", "-v", f"{hub}:tap://{far}", *faults.split())

    def partition(self, host: str, cut: bool, network: str = "lan") -> None:
        """Packets vanish in the switch, and neither end is told."""
        state = "0" if cut else "3"
        self.run("switch", f"bridge link set dev {host}-{network} state {state}")

    def bytes_sent(self, host: str, network: str = "lan") -> int:
        """With every header, Ethernet's too."""
        return int(self.run(host, f"cat /sys/class/net/{network}/statistics/tx_bytes"))

    def _make(self, name: str) -> None:
        subprocess.run(["ip", "netns", "add", self._prefix + name], check=True)
        self._names.append(name)
        self.run(name, "ip link set lo up")

    def _ip(self, line: str) -> str:
        return self.run("switch", "ip " + line)

    def _plug(self, port: str, bridge: str) -> None:
        if f" {bridge}:" not in self._ip("link show type bridge"):
            self._ip(f"link add {bridge} up type bridge mcast_snooping 0")
        self._ip(f"link set {port} master {bridge} up")
