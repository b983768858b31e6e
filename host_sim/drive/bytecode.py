"""Compiles a module for CircuitPython 9 and 10.

CircuitPython's own compiler is in no package registry. MicroPython's 1.27 gives the same bytes but
for the first, as long as the source has no `async` in it.
"""

import functools
import re
import subprocess
import tempfile
from pathlib import Path, PurePosixPath

import mpy_cross

from host_sim.errors import UsageError

_CIRCUITPYTHON_MARK = b"C"
_HEADER_BYTES = 8  # at most, before the name of the source
# The compiler needs neither line, and each would take a name in every module that has it.
_FOR_CPYTHON = re.compile(
    rb"^from (__future__ import annotations|micropython import const)(?=\r?$)", re.MULTILINE
)


def module_name(path: str) -> str:
    """From its path on the drive: lib/hallboard/ui/palette.mpy is hallboard.ui.palette."""
    parts = PurePosixPath(path).with_suffix("").parts[1:]
    return ".".join(parts).removesuffix(".__init__")


@functools.cache
def compiled(path: str, source: bytes) -> bytes:
    """A traceback names the module, as a file's name would be one more for the Pico to keep."""
    with tempfile.TemporaryDirectory() as folder:
        text, bytecode = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_bytes(_FOR_CPYTHON.sub(b"", source))
        arguments = "-s", module_name(path), "-o", str(bytecode), str(text)
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            complaint = complaint.replace(str(text), path).strip()
            raise UsageError(f"{path} does not compile:\n{complaint}")
        return _CIRCUITPYTHON_MARK + bytecode.read_bytes()[1:]


def is_compiled_by_us(path: str, contents: bytes) -> bool:
    """Any version of it. By hand, a compiler puts a file's name where we put the module's."""
    name = module_name(path).encode() + b"\0"
    return name in contents[: _HEADER_BYTES + len(name)]
