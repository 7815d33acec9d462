import shutil
import tempfile
import zipfile
from pathlib import Path

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "note.txt").write_text(input("Note: "))
    shutil.copy(Path(folder, "note.txt"), "copy.txt")
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.write("copy.txt")
print(zipfile.ZipFile("all.zip").read("copy.txt"), sorted(path.suffix for path in Path().iterdir()))
