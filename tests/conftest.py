import gc
import os

import pytest


@pytest.fixture(scope="session")
def need():
    """Skips a test for want of something that a user may lack, but that CI must have."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return found

    return check


def pytest_collection_finish():
    """Spares the collector all that is imported, and most of its rounds."""
    gc.freeze()
    gc.set_threshold(100_000)
