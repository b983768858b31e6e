"""Echo's events, and the fields of each."""

EVENTS = {"echo": "length correct"}
