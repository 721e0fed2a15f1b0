"""Where the server listens, and by which names it may be called."""

import errno
import socket
import ssl
from contextlib import ExitStack
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, ip_address
from pathlib import Path

import ifaddr

from voice.errors import BadInput, Unavailable
from voice.storage import places
from voice.web.certificates import Certificate, local_certificate, own_certificate

_LOOPBACK = IPv4Address("127.0.0.1")
# Containers', virtual machines' and VPNs' networks, which no phone is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "zt")
_USUAL_PREFIX = 24

IPAddress = IPv4Address | IPv6Address


@dataclass(frozen=True)
class WebOptions:
    host: str | None = None
    port: int = 0
    phones: bool = False
    own_certificate: tuple[Path, Path] | None = None  # with its key


@dataclass
class Network:
    """Open sockets, and the origins that lead to them."""

    board: str = ""
    phones: str | None = None
    secure: str | None = None  # for phones' microphones
    certificate: Certificate | None = None
    sockets: list[tuple[socket.socket, ssl.SSLContext | None]] = field(default_factory=list)
    origins: set[str] = field(default_factory=set)

    def listen(self, host: IPAddress, port: int, tls: ssl.SSLContext | None = None) -> int:
        family = socket.AF_INET if host.version == 4 else socket.AF_INET6
        try:
            opened = socket.create_server((str(host), port), family=family)
        except OSError as error:
            cure = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
            cause = str(error.strerror).partition(" (")[0]
            raise Unavailable(
                f"Cannot listen on {host}, port {port} ({cause}): give another {cure}."
            ) from error
        self.sockets.append((opened, tls))
        return int(opened.getsockname()[1])

    def allow(self, scheme: str, port: int, *hosts: IPAddress | str) -> str:
        """Returns the first one's origin, as a browser writes it."""
        ending = "" if port == {"http": 80, "https": 443}[scheme] else f":{port}"
        names = (f"[{host}]" if isinstance(host, IPv6Address) else host for host in hosts)
        origins = [f"{scheme}://{name}{ending}" for name in names]
        self.origins.update(origins)
        return origins[0]

    def close(self) -> None:
        for opened, _ in self.sockets:
            opened.close()


def open_network(options: WebOptions, stack: ExitStack) -> Network:
    network, host = Network(), _parsed(options.host)
    stack.callback(network.close)
    own = own_certificate(*options.own_certificate) if options.own_certificate else None
    if options.phones:
        _open_for_phones(network, host, options.port, own)
    elif (host := host or _LOOPBACK).is_loopback:
        port = network.listen(host, options.port, own.tls if own else None)
        names = own.names if own else ()
        network.board = network.allow("https" if own else "http", port, host, "localhost", *names)
    else:
        raise BadInput(f"--host {host} would let other machines in: add --phones if you mean to.")
    return network


def home_interface(interfaces: list[tuple[str, IPv4Interface]]) -> IPv4Interface:
    """The one that phones most likely share, of those that the internet cannot reach."""
    private = [
        (name.startswith(_VIRTUAL), not str(found.ip).startswith("192.168."), found)
        for name, found in interfaces
        if found.ip.is_private and not (found.ip.is_loopback or found.ip.is_link_local)
    ]
    if not private:
        raise Unavailable(
            "This machine is on no home network: join the phones' Wi-Fi, or give --host."
        )
    return min(private)[2]


def _open_for_phones(
    network: Network, host: IPAddress | None, port: int, own: Certificate | None
) -> None:
    if isinstance(host, IPv6Address):
        raise BadInput(f"--host {host}: for phones, give an address like 192.168.1.20.")
    interfaces = [
        (adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    if host is None or host.is_unspecified:
        home = home_interface(interfaces)
    else:
        named = (found for _, found in interfaces if found.ip == host)
        home = next(named, IPv4Interface((host, _USUAL_PREFIX)))
    host = host or home.ip
    plain = network.listen(host, port)
    # The board stays on loopback, where a browser allows a microphone without HTTPS.
    is_covered = host == _LOOPBACK or host.is_unspecified
    local = plain if is_covered else network.listen(_LOOPBACK, port)
    network.board = network.allow("http", local, _LOOPBACK, "localhost")
    network.phones = network.allow("http", plain, home.ip)
    network.certificate = made = own or local_certificate(places.home() / "certificates", home)
    secure = network.listen(host, port and port + 1, made.tls)
    ip = str(home.ip)
    names = (ip, *made.names) if ip in made.names else (*made.names, ip)
    network.secure = network.allow("https", secure, *names)


def _parsed(host: str | None) -> IPAddress | None:
    try:
        return None if host is None else _LOOPBACK if host == "localhost" else ip_address(host)
    except ValueError:
        raise BadInput(f"--host {host} is no address: write it like {_LOOPBACK}.") from None
