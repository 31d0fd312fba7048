import pytest


@pytest.fixture(scope="session")
def phones():
    """tools.phone, imported late so that its tests are skipped without it."""
    return pytest.importorskip("tools.phone", reason="Playwright is in tools/requirements.txt.")


# Not for the whole session: while it is open, Playwright's event loop shuts out every other.
@pytest.fixture(scope="module")
def browser(phones):
    if not phones.CHROMIUM:
        pytest.skip("The page's tests need `chromium` on the PATH.")
    with phones.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(phones, tmp_path_factory):
    with phones.serving(tmp_path_factory.mktemp("server")) as address:
        yield address


@pytest.fixture
def new_phone(phones, browser):
    """A test fails if any of its phones met an exception or broke the page's policy."""
    made = []

    def new_phone(*args, **kwargs):
        made.append(phones.Phone(browser, *args, **kwargs))
        return made[-1]

    yield new_phone
    errors = [error for phone in made for error in phone.errors]
    for phone in made:
        phone.close()
    assert not errors
