"""The flight recorder's laptop half: recording, replaying, plotting and reporting."""

import host_sim.window  # noqa: F401  (it silences pygame's greeting)
