"""Which key was pressed, on any keyboard."""

import string

import pygame

_AS_ON_A_US_KEYBOARD = {
    getattr(pygame, f"KSCAN_{name.upper()}"): ord(name)
    for name in string.ascii_lowercase + string.digits
}


def key_of(event: pygame.event.Event) -> int:
    """A Latin letter goes by what is printed on it. Any other goes by its place, as do the digits,
    which a French keyboard has only with Shift."""
    by_place = _AS_ON_A_US_KEYBOARD.get(getattr(event, "scancode", 0), event.key)
    is_digit = pygame.K_0 <= by_place <= pygame.K_9
    return by_place if is_digit or not 0 < event.key < 128 else event.key
