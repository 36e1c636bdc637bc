import pytest


@pytest.fixture(scope="session", autouse=True)
def define_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPMINT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield
