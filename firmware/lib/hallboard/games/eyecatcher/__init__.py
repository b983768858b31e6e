"""EyeCatcher: match sixteen tiles to their squares in a minute."""
