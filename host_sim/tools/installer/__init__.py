"""Getting the firmware onto a Pico: as a folder, as one UF2 file, or straight onto its drive."""
