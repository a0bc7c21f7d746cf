"""The builder's server: it stays local, and loses nothing."""

import os
import socket
from pathlib import Path

import pytest
from support import CREW, changed, picture, write

from cardgen.web.server import LARGEST_UPLOAD

HOME = "http://127.0.0.1:8650"


def test_other_hosts_and_origins_are_refused(post):
    body = {"file": "crew.yaml"}
    post("open", base_url="http://localhost:8650", **body)
    post("open", 403, base_url="http://example.org:8650", **body)
    for origin, status in (
        (HOME, 200),
        ("http://example.org", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ):
        post("open", status, request={"json": body, "headers": {"Origin": origin}})
    post("open", 415, request={"data": '{"file": "crew.yaml"}', "content_type": "text/plain"})


@pytest.mark.skipif(os.name != "posix", reason="makes symbolic links")
def test_nothing_outside_the_folder_is_read_or_written(post):
    Path("served/link.yaml").symlink_to(Path("private/secret.yaml").absolute())
    Path("served/art").symlink_to(Path("private").absolute())
    for name in (
        "../private/secret.yaml",
        str(Path("private/secret.yaml").absolute()),
        "link.yaml",
        "art/new.yaml",
        "a.py",
        ".git/a.yaml",
    ):
        post("open", 422, file=name)
        post("save", 422, file=name, text="x", version="")
    for key in ("collection", "rules", "theme", "emblem"):
        for name in ("../private/secret.yaml", "link.yaml", "art/secret.yaml"):
            view = post("view", file="crew.yaml", text=f"{key}: {name}\n{CREW}")
            assert ([each["code"] for each in view["problems"]], view["offers"]["shelf"]) == (
                ["outside-folder"],
                [],
            )
    post("kit", 422, file="crew.yaml", text=CREW, print={"theme": "../private/secret.yaml"})
    post("create", 422, start="drowned-choir")
    post(
        "picture?file=crew.yaml&name=a.png",
        422,
        request={"data": picture().read_bytes(), "content_type": "application/octet-stream"},
    )
    assert os.listdir("private") == ["secret.yaml"]


def test_uploads_are_bounded_checked_and_never_overwrite(post):
    def upload(data, status=200):
        return post(
            "picture?file=crew.yaml&name=../My Photo.exe",
            status,
            request={"data": data, "content_type": "application/octet-stream"},
        )

    upload(bytes(LARGEST_UPLOAD + 1), 413)
    upload(b"<script>", 422)
    paths = [
        upload(picture(colour=colour).read_bytes())["path"] for colour in ("red", "red", "blue")
    ]
    assert paths == ["art/my-photo.png", "art/my-photo.png", "art/my-photo-2.png"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_the_encoding_and_line_endings(post, encoding):
    original = f"# Café\xa0list\n{CREW}".replace("\n", "\r\n")
    path = write("served/crew.yaml", original.encode(encoding))
    stored = post("open", file="crew.yaml")
    assert post("save", file="crew.yaml", **stored) == stored
    assert path.read_bytes() == original.encode(encoding)
    edits = [{"action": "set", "path": ["models", "it", "body"], "value": 9}]
    post(
        "save",
        file="crew.yaml",
        version=stored["version"],
        text=post(
            "view", file="crew.yaml", text=stored["text"], ids=[["it", "Porter"]], edits=edits
        )["text"],
    )
    assert path.read_bytes() == changed(original, "body: 8", "body: 9").encode(encoding)


def test_a_file_changed_on_disk_is_not_overwritten(post):
    stored = post("open", file="crew.yaml")
    path = write("served/crew.yaml", "theirs")
    conflict = post("save", 409, file="crew.yaml", text="unfinished: [", version=stored["version"])
    assert path.read_text() == conflict["stored"]["text"] == "theirs"
    post("save", file="crew.yaml", text="unfinished: [", version=conflict["stored"]["version"])
    assert path.read_text() == "unfinished: ["


@pytest.mark.parametrize(
    "body", [{}, {"file": 1}, {"file": "crew.yaml", "text": CREW, "edits": [{"path": [None]}]}]
)
def test_a_malformed_request_is_told_so(post, body):
    assert "must be" in post("view", 400, **body)["error"]


def test_a_port_in_use_is_a_clear_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in cli("serve", "--port", taken.getsockname()[1], code=1).stderr
    assert "no such folder" in cli("serve", "gone", code=1).stderr
