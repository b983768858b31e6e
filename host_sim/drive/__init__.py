"""What goes on a Pico: the drive's files, as they are and as one UF2 file."""
