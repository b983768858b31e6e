"""Finds Node.js, and installs the pinned rp2040js into the user's cache on first use."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from host_sim.errors import UsageError

NODE_DIR = Path(__file__).parent / "node"
OLDEST_NODE = 18
_GET_NODE = f"Install Node.js {OLDEST_NODE} or later, which includes npm, from https://nodejs.org/"


def find_node() -> str:
    node = _find("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise UsageError(f"the emulator cannot use {node}, version {version!r}. {_GET_NODE}")
    return node


def find_rp2040js() -> Path:
    lock_digest = hashlib.sha256((NODE_DIR / "package-lock.json").read_bytes()).hexdigest()
    folder = platformdirs.user_cache_path("hallboard") / f"emulator-{lock_digest[:12]}"
    entry = folder / "node_modules/rp2040js/dist/esm/index.js"
    if not entry.is_file():
        _install(folder)
    return entry


def _find(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise UsageError(f"the emulator needs {program}, which is not on the PATH. {_GET_NODE}")
    return path


def _install(folder: Path) -> None:
    """Works beside `folder`, so that an interrupted install is never taken for a whole one."""
    npm = _find("npm")
    print(f"Installing rp2040js into {folder}", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(NODE_DIR / name, scratch)
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        result = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if result.returncode:
            raise UsageError(f"npm could not install rp2040js. Is it online?\n{result.stderr}")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        Path(scratch, "node_modules").rename(folder / "node_modules")
