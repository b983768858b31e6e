"""A Pico made of CPython and Blinka, which runs the firmware on virtual time."""
