"""Where the service listens."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from voice.errors import BadInput

LOOPBACK = "127.0.0.1"
DEFAULT_URI = f"tcp://{LOOPBACK}:10500"


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def parse(cls, uri: str) -> "Address":
        """With no host, it is loopback."""
        try:
            parts = urlsplit(uri)
            host = (parts.hostname or LOOPBACK).encode("idna").decode()
            if parts.scheme == "tcp" and parts.port is not None and parts.path in ("", "/"):
                return cls(host, parts.port)
        except ValueError:
            pass
        raise BadInput(f"{uri!r} is no address to listen on: write it like {DEFAULT_URI}.")

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"tcp://{host}:{self.port}"
