"""A seat is one person's keys and score. The scoreboard holds the seats and their shared lives."""

from dataclasses import dataclass

MOST_SEATS = 2
BITS_A_SEAT = 8
"""One tick's input is one integer, with the first seat's keys in its lowest byte."""


@dataclass(slots=True, eq=False)
class Seat:
    number: int
    score: int = 0
    keys: int = 0
    pressed: int = 0
    """The keys that have gone down in this tick."""


class Scoreboard:
    __slots__ = ("extra_life_earned", "lives", "seats", "steady_keys")

    def __init__(self, seats: int, score: int, lives: int, extra_life_at: float) -> None:
        """`score` is carried over from earlier levels, and goes to the first seat."""
        self.seats = [Seat(number, 0 if number else score) for number in range(seats)]
        self.lives = lives
        self.extra_life_earned = score >= extra_life_at
        self.steady_keys: int | None = None
        """The input that would leave every seat as it is, which is most ticks' input."""

    def read_keys(self, all_keys: int) -> None:
        for seat in self.seats:
            keys = all_keys >> BITS_A_SEAT * seat.number & 0xFF
            seat.pressed, seat.keys = keys & ~seat.keys, keys
        self.steady_keys = None if any(seat.pressed for seat in self.seats) else all_keys

    @property
    def total(self) -> int:
        return sum(seat.score for seat in self.seats)

    def pay(self, seat: Seat, points: int, extra_life_at: float) -> bool:
        """Returns whether the points earn the extra life."""
        seat.score = max(0, seat.score + points)
        if self.extra_life_earned or not 0 < extra_life_at <= self.total:
            return False
        self.extra_life_earned = True
        return True
