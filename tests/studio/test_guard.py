import httpx
import pytest

from studio_support import studio


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with studio(tmp_path_factory.mktemp("guard")) as address:
        yield httpx.URL(address)


def test_only_its_own_page_with_the_token_gets_in(address):
    token = address.params["token"]
    with httpx.Client(base_url=address.copy_with(query=None), trust_env=False, timeout=60) as client:
        assert (
            address.host == "127.0.0.1"
            and "default-src 'self'" in client.get(address).headers["Content-Security-Policy"]
        )
        about = f"/{token}/call/about"
        assert client.post(about, json={}).json()["has_maps"] is False
        for path in ("/", "/?token=", "/?token=é", "/call/about", f"/{token[:-1]}/page/app.js", f"/x/?token={token}"):
            assert client.get(path).status_code == 403
        for header in (
            {"Host": f"shard.example:{address.port}"},
            {"Origin": "http://shard.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert client.post(about, json={}, headers=header).status_code == 403
            assert client.get("/greeting/abc", headers=header).status_code == 403
        assert token not in client.get("/greeting/abc").raise_for_status().text
        for name, given in (
            ("read", {"file": 3}),
            ("read", {"file": "../x.yaml"}),
            ("play", {"who": "x", "hours": -1}),
        ):
            answer = client.post(f"/{token}/call/{name}", json=given)
            assert answer.status_code == 400 and "Traceback" not in answer.json()["error"]
