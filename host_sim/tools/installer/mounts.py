"""The mounted drives that could be a board's."""

from pathlib import Path

import psutil

# Each system's names for FAT. The last two are Windows drives in WSL.
_FAT_TYPES = {"fat", "vfat", "msdos", "lifs", "fuseblk", "drvfs", "9p"}
_CHROMEBOOK = Path("/mnt/chromeos/removable")  # one mount, with a folder for each shared drive


def mounted_drives() -> list[Path]:
    mounts = psutil.disk_partitions(all=True)
    drives = [Path(mount.mountpoint) for mount in mounts if mount.fstype.lower() in _FAT_TYPES]
    return sorted({*drives, *_CHROMEBOOK.glob("*")})
