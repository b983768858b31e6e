"""The part of `prompts` that comes before a game, and so is unloaded for play."""

HOME_TITLE = "Hallboard"
NO_PRACTICE = "Just play"
HANDS_FREE = "Hands-free game"

SELF_TEST = "GO: test  BACK: later"
ZERO = "GO: it is clear"
SHOW_TILE = "Waiting for the tile"
SHOW_PIECE = "Waiting for the piece"
JOIN = "Waiting for pieces"
ALONE = "GO: play on your own"
JOINED = "GO: these are playing"
