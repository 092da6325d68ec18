"""Exact counts of the ways to bid, deal and play a hand of bridge.

The names in `__init__.pyi` are the public API. Everything else may change between releases.
"""

import lazy_loader

__version__ = "1.2.0"  # the build reads it from here

# Each name loads on first use. NumPy is slow to load, and the command cannot guard against Ctrl-C
# until this file has run.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
