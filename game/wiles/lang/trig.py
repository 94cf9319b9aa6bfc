"""Trigonometry in degrees that gives the same bits on every machine.

A platform's `sin` may differ from another's in the last digit, which would make a recording
diverge. These functions use only operations that IEEE 754 defines exactly. They are accurate to
about 1e-15, and exact at multiples of 30 and 45 degrees wherever a float can be.
"""

from math import factorial, pi, sqrt

_RADIANS_PER_DEGREE = pi / 180

# Taylor coefficients, highest power first. Each series is used only close to zero.
_SINE = tuple((-1) ** n / factorial(2 * n + 1) for n in reversed(range(9)))
_COSINE = tuple((-1) ** n / factorial(2 * n) for n in reversed(range(9)))
_ARCTANGENT = tuple((-1) ** n / (2 * n + 1) for n in reversed(range(12)))


def sin(degrees: float) -> float:
    turned = degrees % 360
    if turned >= 180:
        return 0.0 - sin(turned - 180)  # Unlike a minus sign, this never gives -0.0.
    acute = turned if turned <= 90 else 180 - turned
    if acute == 30:
        return 0.5
    if acute > 45:
        return _series(_COSINE, (90 - acute) * _RADIANS_PER_DEGREE)
    radians = acute * _RADIANS_PER_DEGREE
    return radians * _series(_SINE, radians)


def cos(degrees: float) -> float:
    return sin(90 - degrees)


def angle_of(right: float, up: float) -> float:
    """The angle of a vector, over -180 and up to 180. 0 is right and 90 is up; (0, 0) gives 0."""
    across, along = abs(right), abs(up)
    if across == along:
        angle = 45.0 if across else 0.0
    elif along < across:
        angle = _arctangent(along / across)
    else:
        angle = 90 - _arctangent(across / along)
    if right < 0:
        angle = 180 - angle
    return -angle if up < 0 and angle < 180 else angle


def _arctangent(slope: float) -> float:
    """For a slope from 0 to 1. The angle is halved twice, so that the series converges quickly."""
    for _ in range(2):
        slope /= 1 + sqrt(1 + slope * slope)
    return 4 * slope * _series(_ARCTANGENT, slope) / _RADIANS_PER_DEGREE


def _series(coefficients: tuple[float, ...], x: float) -> float:
    """Evaluates a polynomial in x squared."""
    square, total = x * x, 0.0
    for coefficient in coefficients:
        total = total * square + coefficient
    return total
