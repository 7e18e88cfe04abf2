import pytest

from gdport.confinement import methods


@pytest.fixture
def confine(monkeypatch):
    """Chooses a method of confinement, or skips the test if the kernel lacks it."""

    def confine(method):
        if not methods.works(method):
            pytest.skip(f"{method} is not to be had here")
        monkeypatch.setenv(methods.VARIABLE, method)

    return confine


@pytest.fixture(params=methods.METHODS)
def method(request, confine):
    confine(request.param)
    return request.param


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def snapshot(tmp_path):
    """Gives all that the test's folder holds."""
    return lambda: {
        str(path.relative_to(tmp_path)): path.is_file() and path.read_bytes() for path in sorted(tmp_path.rglob("*"))
    }
