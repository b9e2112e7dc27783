"""The `likelihood-lab` command: `streamlit run` on this app, with any flags passed on.

Its own flag, --classroom, serves the app to the room's network instead of this machine alone.
"""

import ipaddress
import socket
import sys
from pathlib import Path

import psutil
from streamlit.web import cli

CLASSROOM = "--classroom"


def room_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest first. Asks the system, and sends nothing."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(("br", "docker", "tun", "utun", "veth", "virbr", "vmnet")), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET and not ipaddress.ip_address(entry.address).is_loopback
    ]
    return [address for _, address in sorted(found, key=lambda pair: (pair[0], pair[1].startswith("169.254.")))]


def streamlit_flags(arguments: list[str]) -> list[str]:
    if CLASSROOM not in arguments:
        return arguments
    addresses = room_addresses()
    if not addresses:
        sys.exit("This machine is on no network, so there is no room to serve. Connect it, or leave out --classroom.")
    print("Anyone on this network can open the app at the URL below.", flush=True)
    if len(addresses) > 1:
        print(f"If it does not answer, try this machine's other addresses: {', '.join(addresses[1:])}", flush=True)
    # Naming the address also stops Streamlit from asking an outside service for it. Later flags win.
    opened = ["--server.address=0.0.0.0", f"--browser.serverAddress={addresses[0]}"]
    return opened + [argument for argument in arguments if argument != CLASSROOM]


def main() -> None:
    cli.main(["run", str(Path(__file__).with_name("app.py")), *streamlit_flags(sys.argv[1:])], prog_name="streamlit")


if __name__ == "__main__":
    main()
