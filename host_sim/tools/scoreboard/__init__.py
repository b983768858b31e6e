"""The scoreboard: follows a board's events, and shows its game to the whole room."""

import host_sim.window  # noqa: F401  (it silences pygame's greeting)
