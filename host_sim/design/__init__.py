"""Dimensions and artwork, which the simulator, circuit boards and printed parts all read."""
