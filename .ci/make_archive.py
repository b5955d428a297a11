"""Makes a release archive beside the wheel in a folder. It holds the wheel's own binaries, the licences and the docs."""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
DOCUMENTS = ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"]


def make_archive(wheel: Path, target: str, scratch: Path) -> str:
    version = wheel.name.split("-")[1]
    content = scratch / f"tromino-{version}-{target}"
    shutil.copytree(PROJECT / "docs", content / "docs")
    for document in DOCUMENTS:
        shutil.copy(PROJECT / document, content)
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".data/scripts/" in name:
                binary = content / Path(name).name
                binary.write_bytes(archive.read(name))
                binary.chmod(0o755)
    kind = "zip" if "windows" in target else "gztar"
    return shutil.make_archive(str(wheel.parent / content.name), kind, scratch, content.name)


if __name__ == "__main__":
    [only_wheel] = Path(sys.argv[1]).resolve().glob("*.whl")
    with tempfile.TemporaryDirectory() as folder:
        print(make_archive(only_wheel, sys.argv[2], Path(folder)))
