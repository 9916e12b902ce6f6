import json
from contextlib import contextmanager

import pytest

from browsers import new_page
from population_support import folk
from support import anima, grimm_with, write

NAME = "</script><script>alert(1)</script>[bold]"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    write(folder / "content", grimm_with(("Grimm", json.dumps(NAME))))
    assert anima("simulate", "grimm", "--fault", "all", "--report", "run.html", cwd=folder).returncode == 0
    return folder / "run.html"


def test_four_hours_fit_in_eight_megabytes(report):
    assert report.stat().st_size < 8_000_000


@contextmanager
def opened(report):
    """In a browser, which must meet no error and ask for nothing else."""
    with new_page("chromium") as page:
        trouble, requests = [], []
        page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog.dismiss()))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        yield page
        assert trouble == [] and requests == [report.as_uri()]


def test_the_page_works_in_a_browser_with_no_network(report):
    with opened(report) as page:
        assert page.inner_text("h1") == NAME and page.title().startswith(NAME)
        assert page.locator(".js-plotly-plot").count() == 7

        def position():
            return page.evaluate("[document.getElementById('map').data[1].x, document.getElementById('map').data[1].y]")

        before = position()
        page.locator("#slider").fill("4320")
        assert page.inner_text("#time") == "1h12m" and position() != before
        assert page.inner_text("#headline").startswith("At 1h1") and "Waits until" in page.inner_text("#why")

        box = page.locator("#timeline .nsewdrag").bounding_box()
        page.mouse.click(box["x"] + 0.65 * box["width"], box["y"] + box["height"] / 2)
        assert int(page.input_value("#slider")) == pytest.approx(0.65 * 14_400, abs=30)
        assert page.inner_text("#headline").startswith("At 2h3")


def test_a_populations_page_shows_where_everyone_is_at_each_hour(tmp_path):
    write(tmp_path / "content", folk(10, presence=[0.2, 1] * 12))
    anima("simulate", "folk", "--hours", 2, "--start", "0:00", "--report", "run.html", cwd=tmp_path)
    with opened(tmp_path / "run.html") as page:
        people = "document.getElementById('map').data.filter(each => each.name == 'tester')[0].x.length"
        for hour, count in (("0", 2), ("1", 10)):
            page.locator("#slider").fill(hour)
            assert page.evaluate(people) == count
