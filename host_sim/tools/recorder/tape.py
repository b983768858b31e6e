"""A recording's file: a signature, and then all that the board sent, compressed."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from host_sim.errors import UsageError

VERSION = 1
_NAME = b"hallboard recording "
_SIGNATURE = _NAME + b"%d\n" % VERSION
_CHUNK_BYTES = 1 << 16
_FLUSH_BYTES = 1 << 14  # about a second of play, which is the most that a crash can lose


class TapeWriter:
    """Never writes over a file, except over another recording if `replace` allows that."""

    def __init__(self, path: Path, replace: bool = False) -> None:
        self.path = path
        self.is_empty = True
        self._unflushed = 0
        try:
            if path.exists() and not (replace and _first_line(path).startswith(_NAME)):
                raise UsageError(f"{path} is there already. Choose another name, or delete it")
            path.parent.mkdir(parents=True, exist_ok=True)
            self._draft = path.with_name(path.name + ".new") if path.exists() else path
            self._file = self._draft.open("xb" if self._draft == path else "wb")
            self._file.write(_SIGNATURE)
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from error
        self._packer = gzip.GzipFile("", "wb", 6, self._file, mtime=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            with self._file:
                self._packer.close()
            if self.is_empty:
                self._draft.unlink()
            else:
                self._draft.replace(self.path)
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from error

    def write(self, data: bytes, flush: bool = False) -> None:
        self.is_empty = False
        self._unflushed += len(data)
        try:
            self._packer.write(data)
            if flush or self._unflushed >= _FLUSH_BYTES:
                self._packer.flush()
                self._unflushed = 0
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from error


class TapeReader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_cut_short = False  # known once it has been read to the end
        try:
            first_line = _first_line(path)
        except OSError as error:
            raise UsageError(f"cannot read {path}: {error.strerror}") from error
        if not first_line.startswith(_NAME):
            raise UsageError(f"{path} is not a recording. `hallboard record FILE` makes one")
        if first_line.endswith(b"\r\n"):
            raise UsageError(f"{path} was copied as text, which damages it. Copy it as binary")
        if first_line != _SIGNATURE and first_line.endswith(b"\n"):
            raise UsageError(f"{path} is from a newer Hallboard; upgrade to read it")

    def chunks(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            file.readline()
            try:
                packed = gzip.GzipFile(fileobj=file)
                while chunk := packed.read1(_CHUNK_BYTES):
                    yield chunk
            except EOFError:
                self.is_cut_short = True
            except (gzip.BadGzipFile, zlib.error) as error:
                raise UsageError(f"{self.path} is damaged ({error})") from error


def _first_line(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.readline(2 * len(_SIGNATURE))
