"""Who may talk to the desk, and what it makes of bad input."""

import http.client
import json
from urllib.parse import urlencode, urlsplit

import psutil
import pytest
from grading_support import result, save_class

from graders.reports.html import address

OVERRIDE = {"student": address("al"), "points": "1", "known": "0"}


@pytest.fixture
def desk(course, serve):
    save_class(course.path / "results", result("al"))
    return serve()


def ask(desk, path, form=None, root=None, **headers):
    parts = urlsplit(desk.address)
    if form is not None:
        headers = {"Origin": f"http://{parts.netloc}", "Content-Type": "application/x-www-form-urlencoded"} | headers
    connection = http.client.HTTPConnection(parts.netloc)
    sent = {name.replace("_", "-"): value for name, value in headers.items() if value}
    connection.request("GET" if form is None else "POST", (root or parts.path) + path, form and urlencode(form), sent)
    with connection.getresponse() as reply:
        return reply.status, reply.read().decode()


def test_it_listens_on_loopback_and_wants_the_secret_its_own_origin_and_its_own_host(course, desk):
    listening = [c.laddr for c in psutil.Process(desk.pid).net_connections() if c.status == "LISTEN"]
    assert [tuple(one) for one in listening] == [("127.0.0.1", urlsplit(desk.address).port)]
    strangers = [
        {"root": "/"},
        {"root": urlsplit(desk.address).path[:-2] + "/"},
        {"Host": f"desk.example:{listening[0].port}"},
        {"Origin": "http://desk.example"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
    ]
    for stranger in strangers:
        for path, form in (("1/class", None), ("desk.js", None), ("1/do/override", OVERRIDE)):
            status, text = ask(desk, path, form, **stranger)
            assert status == 403 and "Sums" not in text
    assert ask(desk, "1/do/override", OVERRIDE, Origin=None)[0] == 403
    assert not list(course.path.glob("results/decisions/*.json"))
    assert ask(desk, "1/do/override", OVERRIDE)[0] == ask(desk, "1/class")[0] == 200
    assert "al,,1" in (course.path / "results/overrides.csv").read_text("utf-8")


def test_bad_input_is_explained_and_changes_nothing(course, desk, grade):
    for change, said in (
        ({"student": address("al") + ":older"}, "class has changed"),
        ({"criterion": "summ"}, "Did you mean 'sum'?"),
        ({"comment": "x" * 6000}, "5000 characters at most"),
        ({"known": "many"}, "could not read"),
    ):
        status, text = ask(desk, "1/do/override", OVERRIDE | change)
        assert status in (400, 422) and said in json.loads(text)["said"]
    assert not list(course.path.glob("results/decisions/*.json"))
    assert [ask(desk, path)[0] for path in ("2/", "1/student/nobody")] == [404, 404]

    course.write("results/overrides.csv", "student,criterion,points\nal,,99\n")
    assert "line 2: the points must be" in ask(desk, "1/")[1]
    course.write("results/overrides.csv", "student,criterion,points\nal,,2.5\n")
    assert "2.5/5" in ask(desk, f"1/student/{address('al')}")[1]

    taken = grade("serve", "--no-browser", "--port", urlsplit(desk.address).port)
    assert taken.returncode == 2 and "Choose another with --port" in taken.stderr
