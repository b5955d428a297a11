"""Installs the wheel in a folder into a new virtual environment, and uses both binaries with nothing else on PATH."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CASES = b"2\n2 1 2\n1 1 1\n"
ANSWER = b"c*bb\nccdb\ncddd\nccdd\n*d\ndd\n"


def try_wheel(wheel: Path, scratch: Path) -> None:
    venv.create(scratch / "env", with_pip=True)
    programs = scratch / "env" / ("Scripts" if os.name == "nt" else "bin")
    environment = os.environ | {"PATH": str(programs)}

    def run(program: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
        command = [programs / program, *arguments]
        return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, env=environment, check=True).stdout

    run("python", "-m", "pip", "install", "--no-index", "--disable-pip-version-check", wheel)
    cases = scratch / "cases.in"
    cases.write_bytes(CASES)
    answer = run("tromino", cases)
    if answer != ANSWER:
        sys.exit(f"the wheel's solver printed {answer!r}, not {ANSWER!r}")
    print(wheel.name, run("verify", "--strict", cases, stdin=answer).decode(), end="")


if __name__ == "__main__":
    [only_wheel] = Path(sys.argv[1]).glob("*.whl")
    with tempfile.TemporaryDirectory() as folder:
        try_wheel(only_wheel, Path(folder))
