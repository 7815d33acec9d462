import pytest

from graders.languages import Builder


@pytest.fixture(scope="module")
def builder():
    with Builder() as builder:
        yield builder
