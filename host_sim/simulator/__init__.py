"""The simulated board: a circuit, a Pico made of CPython, and what lasts from run to run."""
