"""Where a server listens, and the addresses by which people reach it."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr

_BUSY = (errno.EADDRINUSE, errno.EACCES)


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """Listen on the first of the ports that is free. Raises OSError if none is."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    *first_choices, last = ports
    for port in first_choices:
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            if error.errno not in _BUSY:
                raise
    return socket.create_server((host, last), family=family, backlog=2048)


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_urls(listener: socket.socket) -> list[str]:
    """Where other devices may reach the listener, the likeliest first. None, on loopback."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if ip_address(host).is_loopback else [_url(host, port)]
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
    usable = [
        str(address)
        for address in addresses
        if address.version == ip_address(host).version
        and not (address.is_loopback or address.is_link_local)
    ]
    # Home routers hand out 192.168; containers and virtual machines mostly have 172.
    usable.sort(key=lambda text: (not text.startswith("192.168."), text.startswith("172.")))
    return [_url(address, port) for address in usable]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
