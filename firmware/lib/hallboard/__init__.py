"""Hallboard's firmware. Only `hallboard.rules` is public interface."""

__version__ = "1.2.0"
