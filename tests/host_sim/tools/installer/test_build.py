"""`hallboard build`, with a made-up UF2 that only looks like CircuitPython."""

import os
import shutil
import struct
import subprocess

import pytest

from host_sim.drive import fat, uf2
from host_sim.drive.bytecode import compiled
from host_sim.drive.contents import drive_files
from host_sim.drive.firmware_files import ROOT_DIR
from host_sim.errors import UsageError
from host_sim.tools.installer.build import build_folder, build_uf2

RP2040, RP2350, SAMD21 = 0xE48BFF56, 0xE48BFF59, 0x68ED2B88


def stock_uf2(version="10.0.3", board="raspberry_pi_pico", family=RP2040, name="CircuitPython"):
    """Nineteen pages, so that it ends part of the way through a sector."""
    program = f"Adafruit {name} {version} on 2025-10-17\0{board}\0".encode().ljust(19 * 256, b"p")
    return b"".join(
        struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + n * 256, 256, n, 19, family)
        + program[n * 256 : (n + 1) * 256].ljust(476, b"\0")
        + struct.pack("<I", 0x0AB16F30)
        for n in range(19)
    )


def drag_onto_a_used_pico(contents):
    """The boot ROM erases by block number, not address, and restarts at the last block."""
    flash = bytearray(uf2.FLASH_BYTES)
    for start in range(0, len(contents), 512):
        address, _, number, count = struct.unpack_from("<4I", contents, start + 12)
        assert (number, count) == (start // 512, len(contents) // 512)
        offset = address - uf2.FLASH_ADDRESS
        if number % 16 == 0:
            sector = offset - offset % 4096
            flash[sector : sector + 4096] = b"\xff" * 4096
        page = zip(flash[offset : offset + 256], contents[start + 32 :][:256], strict=True)
        flash[offset : offset + 256] = bytes(old & new for old, new in page)
    return bytes(flash)


def read_fat(volume):
    sector, _, reserved, tables, roots, _, _, table_size = struct.unpack_from(
        "<HBHBHHBH", volume, 11
    )
    root = (reserved + tables * table_size) * sector

    def chain(cluster):
        data = b""
        while 2 <= cluster < 0xFF8:
            start = root + 32 * roots + (cluster - 2) * sector
            data += volume[start : start + sector]
            (pair,) = struct.unpack_from("<H", volume, reserved * sector + cluster * 3 // 2)
            cluster = pair >> 4 if cluster % 2 else pair & 0xFFF
        return data

    def walk(directory, prefix):
        name = b""
        for (entry,) in struct.iter_unpack("32s", directory):
            if entry[11] == 0x0F:
                name = entry[1:11] + entry[14:26] + entry[28:] + name
            elif name:
                path, name = prefix + name.decode("utf-16-le").partition("\0")[0], b""
                cluster, size = struct.unpack_from("<HI", entry, 26)
                if entry[11] & 0x10:
                    yield from walk(chain(cluster), path + "/")
                else:
                    yield path, chain(cluster)[:size]

    return dict(walk(volume[root : root + 32 * roots], ""))


def test_the_drive_has_the_libraries_and_their_licences_and_nothing_that_loads_dice():
    files = drive_files()
    for library in ("adafruit_ticks",):
        assert files[f"lib/{library}.mpy"].startswith(b"C\x06")
        assert b"Permission is hereby granted" in files[f"licenses/{library}.txt"]
    assert {name for name in files if "/" not in name} == {
        "code.py",
        "safemode.py",
        "hallboard.txt",
    }
    assert not any(b"memorymap" in contents for contents in files.values())


def test_a_folder_is_built_and_rebuilt(tmp_path):
    folder = tmp_path / "new/drive"
    build_folder(folder)
    (folder / "lib/hallboard/retired.mpy").write_bytes(compiled("lib/hallboard/retired.py", b""))
    build_folder(folder)
    built = (path for path in folder.rglob("*") if path.is_file())
    assert {p.relative_to(folder).as_posix(): p.read_bytes() for p in built} == drive_files()


def test_a_folder_that_holds_other_work_is_refused(tmp_path):
    (tmp_path / "code.py").write_text("mine")
    for folder, cause in [
        (tmp_path, "not Hallboard's"),
        (tmp_path / "code.py", "cannot build"),
        (ROOT_DIR, "source"),
    ]:
        with pytest.raises(UsageError, match=cause):
            build_folder(folder)
    assert (tmp_path / "code.py").read_text() == "mine"


def test_the_uf2_survives_the_boot_rom(tmp_path):
    source, out = tmp_path / "stock.uf2", tmp_path / "hallboard.uf2"
    source.write_bytes(stock_uf2())
    build_uf2(source, out)
    flash = drag_onto_a_used_pico(out.read_bytes())
    assert flash.startswith(b"".join(uf2.decode(stock_uf2()).values()))
    files = read_fat(flash[uf2.DRIVE_OFFSET :])
    assert {name: files[name] for name in files if not name.startswith(".")} == drive_files()
    build_uf2(out, tmp_path / "again.uf2")
    assert (tmp_path / "again.uf2").read_bytes() == out.read_bytes()


def test_dosfstools_and_mtools_accept_the_drive_and_read_every_file_back(tmp_path):
    if not (shutil.which("fsck.fat") and shutil.which("mcopy")):
        assert not os.environ.get("CI"), "CI must install dosfstools and mtools"
        pytest.skip("NO fsck.fat OR mcopy ON PATH, so only our own reader has checked the drive")
    image, folder = tmp_path / "drive.img", tmp_path / "files"
    image.write_bytes(fat.volume(drive_files()).ljust(fat.VOLUME_BYTES, uf2.ERASED))
    check = subprocess.run(["fsck.fat", "-n", image], capture_output=True, text=True)
    assert check.returncode == 0, check.stdout
    folder.mkdir()
    subprocess.run(["mcopy", "-s", "-i", image, "::*", folder], check=True)
    found = (path for path in folder.rglob("*") if path.is_file())
    assert {p.relative_to(folder).as_posix(): p.read_bytes() for p in found} == drive_files() | {
        "boot_out.txt": uf2.ERASED
    }


def test_awkward_files_fit_the_file_system():
    files = {"empty": b"", "thirteen.char": bytes(512), "Größe " * 9 + "x": bytes(range(256)) * 5}
    files |= {f"a/b/file{number}.py": bytes([number]) for number in range(40)}
    assert read_fat(fat.volume(files)) == files
    with pytest.raises(UsageError, match="the drive has"):
        fat.volume({"big": bytes(fat.VOLUME_BYTES)})


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, "cannot read"),
        (b"", "not a UF2"),
        (b"<html>" * 512, "not a UF2"),
        (stock_uf2()[:-100], "cut short"),
        (stock_uf2()[:-512], "cut short"),
        (stock_uf2()[:-1] + b"?", "damaged"),
        (stock_uf2(family=RP2350), "Pico 2"),
        (stock_uf2(family=SAMD21), "another chip"),
        (stock_uf2(name="MicroPython"), "does not hold CircuitPython"),
        (stock_uf2(board="raspberry_pi_pico_w"), "another board"),
        (stock_uf2(version="9.1.4"), "too old"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_uf2_is_named_and_nothing_is_written(tmp_path, contents, cause):
    source, out = tmp_path / "stock.uf2", tmp_path / "out.uf2"
    if contents is not None:
        source.write_bytes(contents)
    with pytest.raises(UsageError, match=f"{cause}.*circuitpython.org"):
        build_uf2(source, out)
    assert not out.exists()


def test_a_newer_circuitpython_is_built_with_a_word_of_warning(tmp_path, capsys):
    (tmp_path / "stock.uf2").write_bytes(stock_uf2("10.3.0"))
    build_uf2(tmp_path / "stock.uf2", tmp_path / "ours.uf2")
    assert "has CircuitPython 10.3.0, and Hallboard has been run only on" in capsys.readouterr().err


def test_the_download_is_never_overwritten(tmp_path):
    source = tmp_path / "stock.uf2"
    source.write_bytes(stock_uf2())
    with pytest.raises(UsageError, match="another name"):
        build_uf2(source, source)
    assert source.read_bytes() == stock_uf2()
