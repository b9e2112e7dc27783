"""The address that phones open, and its QR code."""

import ipaddress
from urllib.parse import urlsplit

from core import DataProblem

from ..addresses import room_address
from .messages import Invitation

MOST_ADDRESS_CHARACTERS = 300


def invite(home: str, code: str) -> Invitation:
    """`home` is the app's address in the teacher's browser. Behind a proxy, only that browser knows the right one."""
    import segno  # Only now, to keep the launch short.

    if len(home) > MOST_ADDRESS_CHARACTERS:
        raise DataProblem("The app's address is too long for a QR code.")
    if _is_loopback(home):
        home = room_address() or home
    address = f"{home}r/{code}"
    # The least error correction gives the coarsest code, and a projector does not smudge.
    picture = segno.make_qr(address, error="L").svg_data_uri(light="#fff", omitsize=True)
    return Invitation(address, picture, _is_loopback(home))


def _is_loopback(address: str) -> bool:
    host = ""
    try:
        host = urlsplit(address).hostname or ""
        return ipaddress.ip_address(host).is_loopback or ipaddress.ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
