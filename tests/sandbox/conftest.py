import pytest
from sandbox_support import account


@pytest.fixture(scope="session", params=["root", "ordinary"])
def user(request):
    with account(request.param) as user:
        yield user
