"""Everything that is wired to the Pico, modelled at its pins."""
