"""Sets up a fresh checkout, then plays or tests it. Needs nothing but Python.

    python3 tools/start.py [COMMAND ...]        runs iso-runner
    python3 tools/start.py test [OPTION ...]    runs pytest

Python packages go into .venv, so the system's Python is left alone.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.13", "3.12", "3.11")

# What Debian and Ubuntu may lack. Other desktops come with OpenGL, and skip the tests that need a virtual screen.
TO_PLAY = ("libgl1", "libglu1-mesa", "libegl1", "libgl1-mesa-dri", "libfontconfig1")
TO_TEST = ("xvfb", "xdotool")


def install_system_packages(names: tuple[str, ...]) -> None:
    if not shutil.which("apt-get"):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} "]
    missing = [name for name in names if "installed" not in output_of([*query, name]).split()]
    if missing:
        print(f"Installing system packages: {' '.join(missing)}", flush=True)
        apt = ["sudo", "apt-get"] if os.geteuid() else ["apt-get"]
        subprocess.run([*apt, "update", "-qq"], check=True)
        subprocess.run([*apt, "install", "-qq", "--no-install-recommends", *missing], check=True)


def output_of(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def suitable_python() -> str:
    if f"{sys.version_info.major}.{sys.version_info.minor}" in VERSIONS:
        return sys.executable
    for version in VERSIONS:
        for launcher in ([f"python{version}"], ["py", f"-{version}"]):
            if shutil.which(launcher[0]) and (
                found := output_of([*launcher, "-c", "import sys; print(sys.executable)"])
            ):
                return found
    sys.exit("Iso Runner needs Python 3.11, 3.12 or 3.13. Install one beside this Python, and run this again.")


def install_game(extras: str) -> None:
    done = ROOT / ".venv" / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if done.exists() and done.read_text() == wanted:
        return
    if not PYTHON.exists() or not output_of([str(PYTHON), "-m", "pip", "--version"]):
        python = suitable_python()
        if not output_of([python, "-m", "ensurepip", "--version"]):  # Debian splits it off
            install_system_packages(("python3-venv",))
        subprocess.run([python, "-m", "venv", ROOT / ".venv"], check=True)
    print("Installing Python packages into .venv", flush=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"], check=True)
    done.write_text(wanted)


def main(words: list[str]) -> int:
    testing = words[:1] == ["test"]
    try:
        install_system_packages(TO_PLAY + TO_TEST * testing)
        install_game("[dev]" * testing)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Set-up stopped: {error}")
    command = ["pytest", *words[1:]] if testing else ["iso_runner", *words]
    signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl+C too, and needs a moment to keep its recording
    return subprocess.run([PYTHON, "-m", *command], cwd=ROOT if testing else None).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
