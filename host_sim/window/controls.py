"""What the mouse and the keys do."""

import pygame
from pygame import Vector2
from pygame.event import Event

from host_sim.design.geometry import arena
from host_sim.physics.scurry import LID_REST
from host_sim.physics.table import Table
from host_sim.script.computer import FEINT_MM
from host_sim.script.seats import Seats, Sitter
from host_sim.window import desk
from host_sim.window.desk import View
from host_sim.window.fingers import Fingers
from host_sim.window.keys import key_of
from host_sim.window.tray import Tray

_DRAG_MM = 8  # a shorter move is a click, which leaves the tile in the hand

_BUTTON_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_UP: "left",
    pygame.K_RIGHT: "right",
    pygame.K_DOWN: "right",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "back",
    pygame.K_RETURN: "go",
    pygame.K_KP_ENTER: "go",
}
_SCALE_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1.02),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), 1 / 1.02),
}
_PX_PER_MM_LIMITS = (1, 12)
_SEAT_KEYS = {
    getattr(pygame, f"K_{keys}{seat}"): seat for keys in ("", "KP") for seat in desk.SEATS
}


class Controls:
    def __init__(self, table: Table, tray: Tray, fingers: Fingers, seats: Seats) -> None:
        self.may_use_lid = True
        self.shows_readings = False
        self.muted = False
        self._lens_number = 0  # 0 is the whole desk
        self._px_per_mm = desk.MONITOR_PX_PER_MM
        self._table = table
        self._tray = tray
        self._fingers = fingers
        self._seats = seats
        self._clicked_button: str | None = None
        self._grabbed_at: Vector2 | None = None

    @property
    def lens(self) -> desk.Lens | None:
        if not self._lens_number:
            return None
        return desk.Lens(desk.LENS_CENTRES[self._lens_number - 1], self._px_per_mm)

    def handle(self, event: Event, view: View) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._tray.hand = view.to_mm(event.pos)
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP if event.key in _BUTTON_KEYS:
                self._fingers.move(_BUTTON_KEYS[event.key], down=event.type == pygame.KEYDOWN)
            case pygame.KEYDOWN:
                self._key(key_of(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(self._tray.hand)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._let_go()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._tray.turn(-1)
            case pygame.MOUSEWHEEL:
                self._tray.turn(max(-1, min(event.y, 1)))

    def _key(self, key: int) -> None:
        lid_in_hand = self.may_use_lid and self._table.lid_pose() == LID_REST
        match key:
            case pygame.K_SPACE if lid_in_hand:
                self._table.slam()
            case pygame.K_f if lid_in_hand:
                self._table.feint(FEINT_MM)
            case pygame.K_l if self.may_use_lid:
                self._table.lid_up()
            case pygame.K_m:
                self._tray.clear_and_mix()
            case pygame.K_r:
                self._tray.turn(-1)
            case pygame.K_t:
                self._tray.turn_over()
            case pygame.K_v:
                self.shows_readings = not self.shows_readings
            case pygame.K_z:
                self._lens_number = (self._lens_number + 1) % (len(desk.LENS_CENTRES) + 1)
            case _ if key in _SCALE_KEYS and self.lens:
                scale = self._px_per_mm * _SCALE_KEYS[key]
                self._px_per_mm = pygame.math.clamp(scale, *_PX_PER_MM_LIMITS)
            case pygame.K_s:
                self.muted = not self.muted
            case _ if key in _SEAT_KEYS:
                self._pull_or_put_back(_SEAT_KEYS[key])

    def _click(self, point: Vector2) -> None:
        for name, box in desk.BUTTONS.items():
            if box.grown(2).holds(point):
                self._clicked_button = name
                self._fingers.move(name, down=True)
                return
        for seat, switch in desk.SEAT_SWITCHES.items():
            piece = desk.piece_centre(seat, self._table.piece_radius_mm(seat))
            if switch.holds(point):
                self._seats[seat] = self._seats[seat].next
            elif point.distance_to(piece) <= arena.PIECE_DIAMETER_MM / 2:
                self._pull_or_put_back(seat)
        if desk.MIX_BUTTON.holds(point):
            self._tray.clear_and_mix()
        elif self._tray.held:
            self._tray.put_down()
        else:
            self._tray.pick_up()
            self._grabbed_at = point

    def _let_go(self) -> None:
        if self._clicked_button:
            self._fingers.move(self._clicked_button, down=False)
        if (
            self._grabbed_at is not None
            and self._grabbed_at.distance_to(self._tray.hand) > _DRAG_MM
        ):
            self._tray.put_down()
        self._clicked_button = self._grabbed_at = None

    def _pull_or_put_back(self, seat: int) -> None:
        """Whoever handles a piece has taken its seat."""
        self._seats[seat] = Sitter.HUMAN
        if self._table.piece_radius_mm(seat) >= arena.INNER_LIMIT_MM:
            self._table.home(seat)
        else:
            self._table.pull(seat)
