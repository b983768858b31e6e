"""The tools for a real board: its installer, scoreboard and recorder."""
