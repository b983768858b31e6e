# Rebuilds the boards, printed parts and artwork into build/hardware, and checks them.
ROOT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))..)
PYTHON ?= python3
VENV := $(ROOT)/.venv-cad
OUT := $(ROOT)/build/hardware
RUN := cd "$(ROOT)" && "$(VENV)/bin/python" -m

.PHONY: check venv tools boards prints art starter types release

check: boards prints art types
	export HALLBOARD_HARDWARE_DIR="$(OUT)" && $(RUN) pytest hardware/tests
	unset HALLBOARD_HARDWARE_DIR && $(RUN) pytest hardware/tests

venv: $(VENV)/installed

$(VENV)/installed: $(ROOT)/pyproject.toml $(ROOT)/hardware/requirements.txt
	$(PYTHON) -m venv "$(VENV)"
	$(RUN) pip install --quiet -e ".[dev]" -r hardware/requirements.txt
	touch "$@"

tools:
	sh "$(ROOT)/hardware/install-tools.sh"

boards: venv tools
	rm -rf "$(OUT)/boards"
	$(RUN) hardware.electronics "$(OUT)"

prints: venv
	rm -rf "$(OUT)/prints" "$(OUT)/images"
	$(RUN) hardware.parts "$(OUT)"

art: venv
	rm -rf "$(OUT)/art"
	$(RUN) hardware.artwork "$(OUT)"

# Redraws the starter build's pictures, tables and templates, in place.
starter: venv
	$(RUN) hardware.starter

types: venv
	$(RUN) mypy hardware --exclude hardware/tests

# Replaces the committed files with the rebuilt ones, once those have passed.
release: boards prints art
	export HALLBOARD_HARDWARE_DIR="$(OUT)" && $(RUN) pytest hardware/tests
	cd "$(ROOT)/hardware/generated" && rm -rf boards prints art
	cp -R "$(OUT)/boards" "$(OUT)/prints" "$(OUT)/art" "$(ROOT)/hardware/generated"
	cp "$(OUT)"/images/build-*.png "$(ROOT)/docs/images"
