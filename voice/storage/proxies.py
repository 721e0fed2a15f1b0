"""Names the proxy that a download failed at: the HTTP libraries' own errors do not."""

from urllib.request import getproxies

from voice.errors import Unavailable


def raise_if_socks(error: BaseException) -> None:
    """Raises Unavailable if `error` is a library's refusal of a SOCKS proxy."""
    for scheme, proxy in getproxies().items():
        if proxy.lower().startswith("socks") and "socks" in str(error).lower():
            raise Unavailable(
                f"The download cannot go through the SOCKS proxy {_named(scheme, proxy)}: "
                "unset that, or set it to an HTTP proxy, and try again."
            ) from error


def by_way_of(url: str) -> str:
    """Words to follow a failure's cause. Empty if no proxy was used."""
    from requests.utils import get_environ_proxies

    proxies = get_environ_proxies(url)
    scheme = next(filter(proxies.get, (url.partition(":")[0], "all")), None)
    return f", by way of the proxy {_named(scheme, proxies[scheme])}" if scheme else ""


def _named(scheme: str, proxy: str) -> str:
    """Without its password."""
    address = proxy.rpartition("@")[2].rpartition("//")[2].rstrip("/")
    return f"{address} in {scheme.upper()}_PROXY"
