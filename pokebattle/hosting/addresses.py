"""Where players find this server."""

import io
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno
from django.conf import settings
from django.core.management import CommandError

_VIRTUAL = ("br-", "docker", "podman", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


def public_origin(port: int) -> str:
    """The best guess that the settings allow."""
    host = next((name.lstrip(".") for name in settings.PUBLIC_HOSTS if name != "*"), "localhost")
    return f"https://{host}" if settings.HTTPS else f"http://{host}:{port}"


def check_port(interface: str, port: int) -> None:
    """Asked first, so that a second start does not upgrade the database under a running server."""
    try:
        socket.create_server((interface, port)).close()
    except (OSError, OverflowError) as error:
        raise unusable_port(port, error) from None


def unusable_port(port: int, error: Exception) -> CommandError:
    reason = (getattr(error, "strerror", None) or str(error)).split(" (while")[0]
    if isinstance(error, OverflowError):
        reason = "ports end at 65535"
    return CommandError(f"Port {port} can’t be used: {reason}. Pick another with --port.")


def on_the_local_network() -> list[str]:
    """Read from this machine's own interfaces: nothing is sent anywhere."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """A phone is more likely to reach the Wi-Fi than a container's bridge or a tunnel."""
    ranked = sorted(
        (name.lower().startswith(_VIRTUAL), not ip.is_private, ip.packed[0] != 192, address)
        for name, address in interfaces
        if not (ip := IPv4Address(address)).is_loopback and not ip.is_link_local
    )
    return [address for *_, address in ranked]


def qr_code(url: str, *, coloured: bool) -> str:
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    # Its blocks are the light squares, so a light terminal would show the code inverted.
    line = "\x1b[97;40m{}\x1b[0m" if coloured else "{}"
    return "\n".join(map(line.format, drawn.getvalue().splitlines()))
