"""The studio as an author and an operator use it. The page must meet no error, and ask no other host for anything."""

import pytest

from browsers import BROWSERS, new_page
from page_support import JOB
from studio_support import studio
from support import write

PERSONA = "name: Wanda\nprofession: idler\nhome: minoc_bank\nskills: {mining: {start: 50}, healing: {start: 50}}\n"


@pytest.fixture
def folder(tmp_path):
    """Where the studio is started."""
    write(tmp_path / "content", {"professions/idler.yaml": JOB, "personas/wanda.yaml": PERSONA})
    return tmp_path


@pytest.fixture(params=BROWSERS)
def page(request, folder):
    with new_page(request.param) as page, studio(folder) as address:
        trouble = []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog.dismiss()))
        own = address.partition("?")[0], "data:"
        page.on("request", lambda asked: asked.url.startswith(own) or trouble.append(asked.url))
        page.goto(address)
        yield page
        assert trouble == [] and page.locator(".notice.bad").all_inner_texts() == []
        page.close()
