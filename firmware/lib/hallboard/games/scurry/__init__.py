"""Scurry: pull your piece out before the lid lands."""
