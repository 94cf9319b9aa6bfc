"""A seat is one person's keys and score. The scoreboard holds the seats and their shared lives."""

from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from wiles.space import Direction

MOST_SEATS = 2
BITS_A_SEAT = 8
"""One tick's input is one integer, with the first seat's keys in its lowest byte."""


class Seating(NamedTuple):
    """Who plays a level. The fields are `World`'s last arguments."""

    players: int = 1
    """How many heroes there are."""
    rival: bool = False
    """Whether the second seat steers an enemy."""
    second_score: int = 0
    """What the second hero carries over from earlier levels."""

    @property
    def seats(self) -> int:
        return self.players + self.rival


SOLO, TOGETHER, VERSUS = Seating(), Seating(players=2), Seating(rival=True)


@dataclass(slots=True, eq=False)
class Seat:
    number: int
    score: int = 0
    keys: int = 0
    pressed: int = 0
    """The keys that have gone down in this tick."""


@dataclass(slots=True, eq=False)
class Driver:
    """A seat's hold on the enemy that it has taken over."""

    seat: Seat
    in_control: bool = False
    """Whether the keys choose its turns at the moment. If not, its script does."""
    way: Direction | None = None
    """Of the directions that are held, the one pressed last."""
    steered_on: int | None = None
    """The last clock at which a direction was held."""
    faced_on: int = 0
    """The last clock at which the enemy was heading that way."""
    journey_on: int = -2
    """The last clock at which its script was on a journey, such as `travel_to`."""


_SCORE = attrgetter("score")


class Scoreboard:
    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "seats", "rival", "all_seats", "steady_keys", "lives", "extra_life_earned",
        "earnings", "deaths", "refills", "medal_granted",
    )  # fmt: skip

    def __init__(self, seating: Seating, score: int, lives: int, extra_life_at: float) -> None:
        """`score` is carried over from earlier levels, and goes to the first seat."""
        scores = (score, seating.second_score)[: seating.players]
        self.seats = [Seat(number, carried) for number, carried in enumerate(scores)]
        """Those of the heroes."""
        self.rival = Seat(seating.players) if seating.rival else None
        """The seat that steers an enemy."""
        self.all_seats = [*self.seats, self.rival] if self.rival else self.seats
        self.lives = lives
        self.extra_life_earned = self.total >= extra_life_at
        self.earnings: dict[str, tuple[int, int]] = {}
        """For each source of points in this level, how often it has paid and how much in all."""
        self.deaths = self.refills = 0
        self.medal_granted = False
        self.steady_keys: int | None = None
        """The input that would leave every seat as it is, which is most ticks' input."""

    def read_keys(self, all_keys: int) -> None:
        self.steady_keys = all_keys
        for seat in self.all_seats:
            keys = all_keys >> BITS_A_SEAT * seat.number & 0xFF
            seat.pressed, seat.keys = keys & ~seat.keys, keys
            if seat.pressed:
                self.steady_keys = None

    @property
    def seating(self) -> Seating:
        """The seating with which the next level begins."""
        second_score = sum(seat.score for seat in self.seats[1:])
        return Seating(len(self.seats), self.rival is not None, second_score)

    @property
    def total(self) -> int:
        return sum(map(_SCORE, self.seats))

    def pay(self, seat: Seat, points: int, extra_life_at: float) -> bool:
        """Returns whether the points earn the extra life."""
        seat.score = max(0, seat.score + points)
        if self.extra_life_earned or not 0 < extra_life_at <= self.total:
            return False
        self.extra_life_earned = True
        return True
