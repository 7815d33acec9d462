"""Build downloads for the tests of intake. A layout is a dict: path -> content, or None for a folder."""

import io
import tarfile
import zipfile

from graders.intake.scanning import scan

SUFFIXES = (".java", ".py", ".c", ".cpp", ".js")
CODE = b"print('hello')\n"


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def folder(path, layout):
    path.mkdir(parents=True, exist_ok=True)
    for name, content in layout.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            (path / name).mkdir(exist_ok=True)
        else:
            (path / name).write_bytes(as_bytes(content))
    return path


def zipped(layout, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in layout.items():
            archive.writestr(*((name + "/", b"") if content is None else (name, content)))
    return buffer.getvalue()


def tarred(layout, *more, mode="w:gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, content in layout.items():
            member = tarfile.TarInfo(name)
            data = as_bytes(content or b"")
            member.type, member.size = tarfile.DIRTYPE if content is None else tarfile.REGTYPE, len(data)
            archive.addfile(member, io.BytesIO(data))
        for member in more:
            archive.addfile(member)
    return buffer.getvalue()


def saved(path, content):
    path.write_bytes(as_bytes(content))
    return path


def read_class(source):
    return {handin.student: handin.read() for handin in scan(source, SUFFIXES)}


def one_student(tmp_path, layout):
    return read_class(folder(tmp_path / "class" / "ann", layout).parent)["ann"]
