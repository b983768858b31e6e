"""Tells a lid that touches from one that hovers.

A hovering rim's field is broad, like that of the pieces; a touching rim's is narrow. So what
counts is the contrast along one spoke of four sensors, and not the strength.

An upside-down piece makes a narrow peak too, but on one spoke. So a peak is the lid at once only
if three spokes see it. Otherwise it is in doubt for ten scans, and is a steeply tilted lid only if
the other spokes feel the rest of the rim meanwhile. Its own spoke cannot tell: a bouncing piece's
field spreads as it rises, just as a rim's does.
"""

from __future__ import annotations

from hallboard.sensing import PER_MT
from hallboard.wiring import LID_SENSORS
from hallboard.zones import INNER, OUTER

if False:  # for mypy
    from collections.abc import Sequence

SPOKES = tuple(LID_SENSORS[n : n + 4] for n in range(0, len(LID_SENSORS), 4))

DOWN_AT_ONCE = 73 * PER_MT // 10
DOWN_TWICE = 137 * PER_MT // 20  # as the mean of two scans running, which has less noise
STILL_DOWN = 4 * PER_MT
NEAR = 7 * PER_MT // 2
STILL_NEAR = 5 * PER_MT // 2
PIECES_SHARE = 2 * PER_MT // 5  # what the pieces add to the innermost sensor
SPAN_ALLOWANCE = 17 * PER_MT // 10  # a hover differs more along a spoke than between neighbours
# Beyond these it is not the lid, but a stray piece, a tile or a fault.
NORTH_MAX = 6 * PER_MT
SOUTH_MAX = 80 * PER_MT

GONE = 5 * PER_MT
DOUBT_SCANS = 10
# What must be felt beside the peak, in an average scan, if it goes and if it stays.
TAP_GLOW = 7 * PER_MT // 4
HELD_GLOW = 4 * PER_MT
_PIECE_GLOW = {INNER: PER_MT, OUTER: 2 * PER_MT}


class Lid:
    def __init__(
        self, raw: list[int], zeros: list[int], zones: Sequence[str] = (), percent: int = 100
    ) -> None:
        """`percent` is the strength of its magnets."""
        self._raw, self._zeros, self._zones, self._percent = raw, zeros, zones, percent
        self.allow_for_noise(0)
        self._still = STILL_DOWN * percent // 100
        self.spokes = list(SPOKES)  # less any with a fault, or a stray piece
        self.forget()

    def allow_for_noise(self, margin: int) -> None:
        self._margin = margin
        self._clear = NEAR + margin // 4  # or noise passes for the rest of the rim
        margin += 2 * (100 - self._percent)  # weak magnets do not make the noise any weaker
        self._down_at = self.at_once = DOWN_AT_ONCE * self._percent // 100 + margin
        self._twice = DOWN_TWICE * self._percent // 100 + margin

    def forget(self) -> None:
        self.down = self.near = False
        self._down_at = self.at_once
        self._doubts = self._glow = 0
        self._doubted = SPOKES[0]

    def update(self) -> None:
        raw, zeros = self._raw, self._zeros  # three at once would allocate
        still, down_at = self._still, self._down_at
        share = PIECES_SHARE  # a global takes longer to find, six times over
        faint, clear = STILL_NEAR, STILL_NEAR if self.near else self._clear
        contrast = seen = 0
        for spoke in self.spokes:
            first, second, third, fourth = spoke
            # South is positive here.
            hub = zeros[first] - raw[first] - share
            inside = zeros[second] - raw[second]
            outside = zeros[third] - raw[third]
            tip = zeros[fourth] - raw[fourth]
            if hub < faint and inside < faint and outside < faint and tip < faint:
                continue
            high = hub if hub > inside else inside  # `max` and `min` take twice as long
            low = hub + inside - high
            high = outside if outside > high else high
            high = tip if tip > high else high
            low = outside if outside < low else low
            low = tip if tip < low else low
            if high > SOUTH_MAX or low < -NORTH_MAX:
                continue
            if high >= clear:
                seen += 1
            if contrast < down_at and high - low >= still:
                span = high - low - SPAN_ALLOWANCE
                step = max(span, abs(hub - inside), abs(inside - outside), abs(outside - tip))
                if step > contrast:
                    contrast, sharpest = step, spoke
            if contrast >= down_at and (seen > 2 or self.down):
                break
        if not (contrast or seen or self.near or self._doubts):  # as in most scans
            self._down_at = self.at_once
            return
        down = contrast >= down_at
        if down and (self.down or seen > 2):
            self._doubts = self._glow = 0
        elif down or self._doubts:
            if down:
                self._doubted = sharpest
            down = self._weigh_doubt(contrast)
        self.down, self.near = down, down or seen > 1
        if down:
            self._down_at = still
        else:
            self._down_at = min(max(2 * self._twice - contrast, still), self.at_once)

    def is_all_round(self) -> bool:
        """Whether three spokes see a narrow peak, which no loose piece or two can give."""
        raw, zeros, count = self._raw, self._zeros, 0
        for spoke in self.spokes:
            fields = [zeros[sensor] - raw[sensor] for sensor in spoke]
            count += max(fields) - min(fields) >= self.at_once and max(fields) >= self.at_once
        return count > 2

    def _weigh_doubt(self, contrast: int) -> bool:
        self._doubts += 1
        self._glow += self._felt_elsewhere()
        stays = contrast * 100 >= GONE * self._percent
        needed = (HELD_GLOW if stays else TAP_GLOW) * self._percent // 100 * self._doubts
        is_early = self._doubts < DOUBT_SCANS
        # An early call must stand clear of the noise.
        needed += self.at_once if stays and is_early else 2 * self._margin
        is_lid = self._glow >= needed
        if is_early and not is_lid:
            return False
        self._doubts = self._glow = 0
        if not is_lid and self._doubted in self.spokes:
            self.spokes.remove(self._doubted)
        return is_lid

    def _felt_elsewhere(self) -> int:
        raw, zeros = self._raw, self._zeros
        total = 0
        for spoke in self.spokes:
            _, second, third, fourth = spoke
            inside = zeros[second] - raw[second]
            outside = zeros[third] - raw[third]
            tip = zeros[fourth] - raw[fourth]
            span = max(inside, outside, tip) - min(inside, outside, tip)
            if spoke is not self._doubted and span < DOWN_AT_ONCE:  # or it may be a second piece
                total += inside + outside + tip
        for zone in self._zones:
            total -= _PIECE_GLOW.get(zone, 0)
        return total
