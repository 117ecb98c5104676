import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program(root):
    return os.environ.get("TICKADE_PROGRAM", str(root / "build/tickade"))
