"""The commands. Each module's `declare` adds its commands and their flags to the parser."""
