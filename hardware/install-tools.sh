#!/bin/sh
# Installs KiCad 9 and ngspice on Debian 12 when run as root; anywhere else, names what is missing.
set -eu

have_tools() {
    kicad-cli version 2>/dev/null | grep -q '^9\.' && command -v ngspice >/dev/null
}
have_tools && exit 0

if [ "$(id -u)" != 0 ] || ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
    cat >&2 <<'END'
Rebuilding the boards needs KiCad 9 (kicad-cli, its pcbnew Python module, and its symbol and
footprint libraries) and ngspice. Install them, or run this script as root on Debian 12.
The files to order boards from are already in hardware/generated/boards.
END
    exit 1
fi

# Debian 12 itself has KiCad 6. Version 9 is in its backports, on the mirror that apt already uses.
releases=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)')
if ! echo "$releases" | grep -q '^bookworm-backports '; then
    mirror=$(echo "$releases" | awk '$1 == "bookworm" { print $2; exit }')
    if [ -z "$mirror" ]; then
        echo "apt's sources name no mirror for bookworm, so KiCad 9 cannot be installed." >&2
        exit 1
    fi
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm-backports main" \
        >/etc/apt/sources.list.d/bookworm-backports.list
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq || echo "Some apt sources did not answer; trying with the others." >&2
apt-get install -qq --no-install-recommends -t bookworm-backports \
    kicad kicad-symbols kicad-footprints ngspice
have_tools
