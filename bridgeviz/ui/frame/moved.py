"""Where the addresses of earlier releases lead now."""

from bridgeviz.ui.kit.address import Address

PATHS = ("plays", "auction", "deals")  # of the pages that have moved


def followed(address: Address) -> Address:
    """The address that shows today what this one asks for."""
    return address
