"""Lets Home Assistant find the service by mDNS, as it finds other Wyoming services."""

import ipaddress
import socket

from voice.home_assistant.address import Address
from voice.session.output import Log


async def announce(address: Address, log: Log) -> None:
    """Until the process ends. A failure is only logged: the address can still be typed in."""
    from wyoming.zeroconf import HomeAssistantZeroconf
    from zeroconf import NonUniqueNameException

    try:
        # Given no host, the library finds this machine's address. It takes IPv4 only.
        host = None if address.host == "::" else socket.gethostbyname(address.host)
        is_any = host is None or ipaddress.ip_address(host).is_unspecified
        service = HomeAssistantZeroconf(address.port, host=None if is_any else host)
        try:
            await service.register_server()
        except NonUniqueNameException:
            # Every Wyoming service on a machine starts with the same name.
            service.name += f"-{address.port}"
            await service.register_server()
    except NonUniqueNameException:
        log(f"Discovery is off (another service is called {service.name}): choose another port.")
    except Exception as error:  # zeroconf's own errors are no OSErrors, and most have no message
        log(f"Discovery is off ({str(error) or type(error).__name__}): add the address by hand.")
    else:
        log("Home Assistant can discover this service.")
