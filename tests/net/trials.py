"""Trials of network play between real processes on separate hosts.

    sudo python3 tests/net/trials.py bad-link|windows|crowd|announcements PATH/luofang-cli

They need Debian's iproute2, the first two also vde-switch, vde-wirefilter and iputils-ping, and
windows xvfb, openbox, xdotool and imagemagick. Each prints its figures as JSON, and fails if a
promise is broken. Status 77 means that it cannot run.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from hosts import Hosts, require
from window import Window

Figures = dict[str, object]
HOST = "10.77.0.1"
BAD_LINK = "-d 150+30 -l 2"


@dataclass
class Party:
    """One `host` or `join`, with the folder of its log and its replays."""

    process: subprocess.Popen[str]
    folder: Path

    @staticmethod
    def start(hosts: Hosts, cli: str, where: str, name: str, line: str) -> "Party":
        folder = hosts.folder / name
        folder.mkdir()
        with (folder / "log").open("w") as log:
            words = [cli, *line.split(), "--record", str(folder)]
            return Party(hosts.start(where, *words, log=log), folder)

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def await_log(self, text: str, times: int = 1) -> None:
        deadline = time.monotonic() + 60
        while self.log().count(text) < times:
            require(time.monotonic() < deadline, f"no “{text}” in {self.folder.name}: {self.log()}")
            time.sleep(0.05)

    def result(self) -> object:
        output, _ = self.process.communicate(timeout=60)
        require(self.process.returncode == 0, f"{self.folder.name}: {self.log()}")
        return json.loads(output)

    def replays(self, cli: str, seats: int) -> dict[str, list[object]]:
        """How each board of each stored round plays out."""
        return {
            file.name: [
                json.loads(subprocess.check_output([cli, "replay", file, "--seat", str(seat)]))
                for seat in range(seats)
            ]
            for file in self.folder.glob("*.lfr")
        }


def bad_link(hosts: Hosts, cli: str, rounds: int) -> Figures:
    """Ten rooms at a time, of two bots and a spectator. Each minute one of those is cut off."""
    clients = ("ann", "bo", "cy")
    hosts.connect("host", f"{HOST}/24")
    for number, client in enumerate(clients, 2):
        hosts.connect(client, f"10.77.0.{number}/24", faults=BAD_LINK)
    ping = hosts.run("ann", f"ping -q -c 300 -i 0.02 {HOST}")

    def open_room(number: int) -> list[Party]:
        rules, address = ("modern", "league")[number % 2], f"{HOST}:{7000 + number}"
        line = f"host --listen {address} --players 2 --rules {rules} --first-to 3"
        room = [Party.start(hosts, cli, "host", f"{number}-host", line)]
        room[0].await_log("Listening")
        for client, part in (("cy", "--watch"), ("ann", "--level 6"), ("bo", f"--level {3 + number % 3}")):
            line = f"join {address} --name {client} {part}"
            room.append(Party.start(hosts, cli, client, f"{number}-{client}", line))
            room[0].await_log(f"{client} came in")
        return room

    rooms: list[list[Party]] = []
    began = time.monotonic()
    partitions, next_cut = 0, began + 45
    while True:
        require(time.monotonic() < began + 3 * 3600, "the rounds take too long")
        running = sum(any(party.process.poll() is None for party in room) for room in rooms)
        played = sum(max(3, room[0].log().count("Round ")) for room in rooms)
        if played >= rounds and running == 0:
            break
        if time.monotonic() >= next_cut:
            hosts.partition(clients[partitions % 3], True)
            time.sleep(10)
            hosts.partition(clients[partitions % 3], False)
            partitions, next_cut = partitions + 1, next_cut + 60
        elif played < rounds and running < 10:
            rooms.append(open_room(len(rooms)))
        else:
            time.sleep(0.5)

    for host, *guests in rooms:
        result, replays = host.result(), host.replays(cli, 2)
        # A partition may swallow the farewell of one who already has the result.
        played_log = host.log().rpartition("Round ")[0]
        require("out of the room" not in played_log and "broken off" not in host.log(), host.log())
        for guest in guests:
            require(guest.result() == result, f"{guest.folder.name} prints another result")
            require(guest.replays(cli, 2) == replays, f"{guest.folder.name} stored other rounds")
            winners = [re.findall("Round .*", party.log()) for party in (host, guest)]
            require(winners[0] == winners[1], f"{guest.folder.name} saw other winners")
    logs = "".join(room[0].log() for room in rooms)
    require(logs.count("is back") > 0, "no partition was noticed")
    return {
        "ping": ping.splitlines()[-2:],
        "minutes": round((time.monotonic() - began) / 60, 1),
        "matches": len(rooms),
        "rounds": logs.count("Round "),
        "won_by": {name: logs.count(f"goes to {name}") for name in clients[:2]},
        "replays": len(list(hosts.folder.glob("*/*.lfr"))),
        "partitions": partitions,
        "farewells_lost": logs.count("out of the room"),
        "reconnections": logs.count("is back"),
    }


def windows(hosts: Hosts, cli: str, _rounds: int) -> Figures:
    """Two windows find each other, play first to three by keys, and each reviews a lost round."""
    hosts.connect("ann", f"{HOST}/24")
    hosts.connect("bo", "10.77.0.2/24", faults=BAD_LINK)
    program, pictures = Path(cli).with_name("luofang"), Path(tempfile.mkdtemp(prefix="luofang-"))
    ann, bo = both = Window(hosts, "ann", program, "en"), Window(hosts, "bo", program, "zh_CN")
    ann.press("shift+F2 Up A n n Down Right Return")
    bo.press("shift+F2 Up B o Down Return", then=6)
    bo.photograph(pictures / "list.png")
    bo.press("Return", then=6)

    losers = (bo, ann, bo, ann, bo)
    for number, loser in enumerate(losers):
        for window in both:
            window.press("Return")
        for window in both:
            window.wait_until(window.has_first_piece, "the round begins")
        if number == 2:
            hosts.partition("bo", True)
        for moves in ("Left Left Left", "Right Right Right Right", "x", "x Left Left Left Left", "Right"):
            for window in both:
                window.press(f"{moves} space", then=0.6 if number == 2 else 0)
        if number == 2:
            ann.photograph(pictures / "partition-ann.png")
            bo.photograph(pictures / "partition-bo.png")
            time.sleep(2)
            hosts.partition("bo", False)
        for _ in range(40):
            if not loser.is_over():
                loser.press("space")
        for window in both:
            window.wait_until(lambda: len(window.history()) == number + 1, "the round is stored")
        time.sleep(2.5)

    for window in both:
        window.photograph(pictures / f"result-{window.host}.png")
        require(window.reviews() == 0, f"{window.host} has a review already")
        window.press("v", then=3)
        window.wait_until(lambda: window.reviews() == 1, "the round is reviewed")
        window.photograph(pictures / f"review-{window.host}.png")

    def boards(window: Window, seats: str) -> list[list[object]]:
        """How each board of each round in its history plays out."""
        return [
            [json.loads(subprocess.check_output([cli, "replay", file, "--seat", seat])) for seat in seats]
            for file in window.history()
        ]

    require(boards(ann, "01") == boards(bo, "10"), "the two histories hold other rounds")
    for window in both:
        won = [outcome == "won" for outcome in window.outcomes()]
        require(won == [loser is not window for loser in losers], f"{window.host} won {won}")
    return {"ann": ann.outcomes(), "bo": bo.outcomes(), "pictures": str(pictures)}


def crowd(hosts: Hosts, cli: str, _rounds: int) -> Figures:
    """What eight players and twenty spectators cost the host, and what the fastest of them sends."""
    for number, name in enumerate(("host", "fast", "others"), 1):
        hosts.connect(name, f"10.77.0.{number}/24")
    # With attacks this weak nobody is knocked out while it is measured, which is the dearest case.
    rules = hosts.folder / "peace.json"
    rules.write_text(json.dumps({"version": 2, "garbage": {"riseLimit": 1}, "attack": {
        "lines": [0, 0, 0, 0, 1], "miniSpin": [0] * 5, "fullSpin": [0, 0, 1, 1, 1],
        "backToBack": 0, "combo": [], "perfectClear": 1}}))
    host = Party.start(hosts, cli, "host", "host", f"host --players 8 --rules {rules}")
    host.await_log("Listening")
    parts = [("others", "--watch")] * 20 + [("others", "--level 7")] * 7 + [("fast", "--level 10")]
    for number, (where, part) in enumerate(parts):
        Party.start(hosts, cli, where, str(number), f"join {HOST} {part}")
    host.await_log("came in", len(parts))
    time.sleep(5)

    def reading() -> list[float]:
        running = int(Path(f"/proc/{host.process.pid}/schedstat").read_text().split()[0]) / 1e9
        return [time.monotonic(), running, hosts.bytes_sent("host"), hosts.bytes_sent("fast")]

    before = reading()
    time.sleep(60)
    seconds, running, host_bytes, player_bytes = (b - a for a, b in zip(before, reading()))
    memory = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{host.process.pid}/status").read_text())
    require(not re.search("Round|lost|out of", host.log()), host.log())
    host.process.terminate()
    boards = json.loads(host.process.communicate(timeout=60)[0])["boards"]
    require(player_bytes / seconds < 2000, f"a player sends {player_bytes / seconds} bytes a second")
    return {
        "pieces": sorted(board["pieces"] for board in boards),
        "host_processor_percent": round(100 * running / seconds, 1),
        "host_peak_mib": round(int(memory[0]) / 1024, 1),
        "host_bytes_a_second": round(host_bytes / seconds),
        "player_bytes_a_second": round(player_bytes / seconds),
    }


LISTENER = """
import json, socket, sys
ear = socket.socket(socket.AF_INET6, socket.SOCK_DGRAM)
ear.bind(("::", 24816))
ear.settimeout(30)
print(flush=True)
for _ in range(1000):
    datagram, sender = ear.recvfrom(2000)
    print(json.loads(datagram[8:])["name"], sender[0].removeprefix("::ffff:"), flush=True)
"""


def announcements(hosts: Hosts, cli: str, _rounds: int) -> Figures:
    """A host on three networks: each room is heard on just those that it listens on."""
    networks = {"lan": ("10.77.1.", "/24"), "wifi": ("10.77.2.", "/24"), "six": ("fd77::", "/64")}
    for network, (prefix, length) in networks.items():
        hosts.connect("host", f"{prefix}1{length}", network)
        hosts.connect("ear", f"{prefix}2{length}", network)
    ear = hosts.start("ear", sys.executable, "-c", LISTENER)
    assert ear.stdout is not None
    ear.stdout.readline()

    rooms = {"loop4": "127.0.0.1:0", "loop6": "[::1]:0", "one": "10.77.2.1:0", "six": "[fd77::1]:0",
             "four": "0.0.0.0:0", "all": ":0"}
    for name, address in rooms.items():
        line = f"host --players 2 --name {name} --listen {address}"
        Party.start(hosts, cli, "host", name, line).await_log("Listening")
    lines: list[str] = []
    while lines.count("all fd77::1") < 3:
        lines.append(ear.stdout.readline().strip())
        require(lines[-1] != "", f"the announcements stopped after {lines}")
    heard = sorted(set(lines))
    expected = ["all 10.77.1.1", "all 10.77.2.1", "all fd77::1", "four 10.77.1.1", "four 10.77.2.1",
                "one 10.77.2.1", "six fd77::1"]
    require(heard == expected, f"heard {heard}")
    return {"heard": heard}


def main() -> int:
    trials = {"bad-link": bad_link, "windows": windows, "crowd": crowd, "announcements": announcements}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("cli", type=Path)
    parser.add_argument("--rounds", type=int, default=100, help="for bad-link")
    arguments = parser.parse_args()
    # `ip netns exec` also makes a mount namespace, which it cannot in a plain chroot.
    if os.geteuid() != 0 or not shutil.which("ip") or os.system("unshare --net --mount true") != 0:
        print("This needs iproute2, and the right to make network and mount namespaces.")
        return 77
    with Hosts() as hosts:
        figures = trials[arguments.trial](hosts, str(arguments.cli.resolve()), arguments.rounds)
    print(json.dumps(figures, indent=2))
    return 0


if __name__ == "__main__":
    sys.exit(main())
