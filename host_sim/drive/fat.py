"""Writes the FAT12 volume that CircuitPython keeps in the upper half of a Pico's flash.

At its first start CircuitPython rewrites boot_out.txt. That erases the 4 KB blocks that hold the
file's chain, its directory entry and its text, and a power cut then loses whatever else is in
them. So the file is there already, and shares none of the three with another file:

    block 0   boot sector, and the table of every other file
    block 1   the end of the table: boot_out.txt's chain
    block 2   the root folder, filled up with deleted entries
    block 3   more of the root folder: boot_out.txt's entry
"""

import math
import struct
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Union

from host_sim.errors import UsageError

VOLUME_BYTES = 1024 * 1024
LABEL = "CIRCUITPY"
BOOT_LOG = "boot_out.txt"
CLUSTER_BYTES = 512  # one sector

_SECTORS = VOLUME_BYTES // CLUSTER_BYTES
_BLOCK_BYTES = 4096
_RESERVED_SECTORS = 3
_TABLE_SECTORS = 13
_TABLE_OFFSET = _RESERVED_SECTORS * CLUSTER_BYTES
_ROOT_ENTRIES = 512
_ENTRY_BYTES = 32
_ROOT_OFFSET = _TABLE_OFFSET + _TABLE_SECTORS * CLUSTER_BYTES
_DATA_OFFSET = _ROOT_OFFSET + _ROOT_ENTRIES * _ENTRY_BYTES
_FIRST_CLUSTER = 2
_CLUSTERS_MAX = (_BLOCK_BYTES - _TABLE_OFFSET) * 2 // 3  # whose links are in block 0
_BOOT_LOG_CLUSTER = 1992
_DELETED = b"\xe5".ljust(_ENTRY_BYTES, b"\0")
_MEDIA = 0xF8
_END_OF_CHAIN = 0xFFF
_VOLUME, _DIRECTORY, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_LOWER_CASE = 0x18  # of a short name
_DATE = (2020 - 1980) << 9 | 1 << 5 | 1  # fixed, so that a build can be repeated exactly
_LONG_NAME_BYTES = 26  # in each entry

_Folder = dict[str, Union[bytes, "_Folder"]]


def volume(files: dict[str, bytes]) -> bytes:
    """The used start of a volume that holds these files. The rest may hold anything."""
    root: _Folder = {}
    for path, contents in files.items():
        *parents, name = PurePosixPath(path).parts
        folder = root
        for parent in parents:
            child = folder.setdefault(parent, {})
            assert isinstance(child, dict)
            folder = child
        folder[name] = contents
    clusters = _Clusters()
    entries = _entry(LABEL.encode().ljust(11), _VOLUME) + clusters.add_children(root, 0)
    room = (_CLUSTERS_MAX - _FIRST_CLUSTER) * CLUSTER_BYTES
    if len(clusters.data) > room:
        raise UsageError(f"the files need {len(clusters.data)} bytes, and the drive has {room}")
    entries += _DELETED * (-len(entries) % _BLOCK_BYTES // _ENTRY_BYTES)
    # It holds one byte of anything until CircuitPython has started.
    entries += _entry(b"BOOT_OUTTXT", _FILE, _BOOT_LOG_CLUSTER, 1, _LOWER_CASE)
    start = _boot_sector().ljust(_TABLE_OFFSET, b"\0") + clusters.table()
    return (start.ljust(_ROOT_OFFSET, b"\0") + entries).ljust(_DATA_OFFSET, b"\0") + clusters.data


class _Clusters:
    def __init__(self) -> None:
        self.data = bytearray()
        self._links = [0xF00 | _MEDIA, _END_OF_CHAIN]

    def add_children(self, folder: _Folder, own_cluster: int) -> bytes:
        """Stores what a folder holds, and returns its directory entries."""
        entries = b""
        for number, (name, child) in enumerate(folder.items(), 1):
            short_name = _short_name(name, number)
            entries += b"".join(_long_name_entries(name, short_name))
            if isinstance(child, dict):
                entries += _entry(short_name, _DIRECTORY, self._add_folder(child, own_cluster))
            else:
                entries += _entry(short_name, _FILE, self._add(child), len(child))
        return entries

    def table(self) -> bytes:
        links = self._links + [0] * (_BOOT_LOG_CLUSTER - len(self._links)) + [_END_OF_CHAIN]
        pairs = zip(links[::2], [*links[1::2], 0], strict=False)
        return b"".join((even | odd << 12).to_bytes(3, "little") for even, odd in pairs)

    def _add_folder(self, folder: _Folder, parent_cluster: int) -> int:
        count = 2 + sum(1 + _long_name_entry_count(name) for name in folder)
        cluster = self._add(bytes(count * _ENTRY_BYTES))
        entries = _entry(b".".ljust(11), _DIRECTORY, cluster)
        entries += _entry(b"..".ljust(11), _DIRECTORY, parent_cluster)
        entries += self.add_children(folder, cluster)
        start = (cluster - _FIRST_CLUSTER) * CLUSTER_BYTES
        self.data[start : start + len(entries)] = entries
        return cluster

    def _add(self, contents: bytes) -> int:
        if not contents:
            return 0
        first, count = len(self._links), math.ceil(len(contents) / CLUSTER_BYTES)
        self._links += [*range(first + 1, first + count), _END_OF_CHAIN]
        self.data += contents.ljust(count * CLUSTER_BYTES, b"\0")
        return first


def _boot_sector() -> bytes:
    geometry = struct.pack(
        "<HBHBHHBHHHII",
        *(CLUSTER_BYTES, 1, _RESERVED_SECTORS, 1, _ROOT_ENTRIES, _SECTORS, _MEDIA, _TABLE_SECTORS),
        *(63, 255, 1, 0),  # sectors a track, heads, CircuitPython's made-up partition table, unused
    )
    identity = struct.pack("<BBBI11s8s", 0x80, 0, 0x29, 1, LABEL.encode().ljust(11), b"FAT12   ")
    return (b"\xeb\xfe\x90MSDOS5.0" + geometry + identity).ljust(510, b"\0") + b"\x55\xaa"


def _entry(
    short_name: bytes, attributes: int, cluster: int = 0, size: int = 0, case: int = 0
) -> bytes:
    return struct.pack("<11sBB11xHHI", short_name, attributes, case, _DATE, cluster, size)


def _short_name(name: str, number: int) -> bytes:
    stem = "".join(letter for letter in name.upper() if letter.isascii() and letter.isalnum())
    return f"{stem[:4]}~{number}".ljust(11).encode()


def _long_name_entry_count(name: str) -> int:
    return math.ceil(len(name.encode("utf-16-le")) / _LONG_NAME_BYTES)


def _long_name_entries(name: str, short_name: bytes) -> Iterator[bytes]:
    checksum = 0
    for byte in short_name:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    count = _long_name_entry_count(name)
    text = (name + "\0").encode("utf-16-le").ljust(count * _LONG_NAME_BYTES, b"\xff")
    for number in range(count, 0, -1):
        part = text[(number - 1) * _LONG_NAME_BYTES :]
        order = number | 0x40 if number == count else number
        yield struct.pack(
            "<B10sBxB12s2x4s", order, part[:10], _LONG_NAME, checksum, part[10:22], part[22:26]
        )
