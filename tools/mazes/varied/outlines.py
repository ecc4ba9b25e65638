"""The shapes into which rings are bent."""

import cmath
import math
from collections.abc import Callable

from press.tilings import PROFILES, Tiling

from .chance import Chance

Profile = Callable[[float], float]  # how far a ring is pushed out at each angle


def _choose_profile(rng: Chance) -> Profile:
    kind = rng.pick(circle=9, listed=3, cushion=1, lobed=0.7, boxy=2, eight=1, sided=0.5)
    if kind == "cushion":
        power = rng.uniform(2.6, 7)
        return lambda a: float(
            (abs(math.cos(a)) ** power + abs(math.sin(a)) ** power) ** (-1 / power)
        )
    if kind == "lobed":
        waves = [(n, rng.uniform(0, 0.3 / n), rng.uniform(0, math.tau)) for n in (2, 3, 5)]
        return lambda a: 1.15 + sum(size * math.sin(n * a + phase) for n, size, phase in waves)
    if kind == "sided":
        turn = math.tau / rng.choice([3, 5, 6, 12])
        return lambda a: 1 / math.cos((a - math.pi / 2 + turn / 2) % turn - turn / 2)
    names = {"circle": "circle", "boxy": "square", "eight": "octagon"}
    return PROFILES[names.get(kind) or rng.choice(list(PROFILES))]


def bent(tiling: Tiling, rng: Chance) -> Tiling:
    """The inner rings may stay round, and the outer may swell into bastions at the corners."""
    profile, reach = _choose_profile(rng), max(abs(at) for at in tiling.centres) + 0.5
    bastion = rng.uniform(1.2, 2.6) * (reach > 7 and rng.maybe(0.02, "bastions"))
    round_to = reach * rng.uniform(0.3, 0.6) * rng.maybe(0.12)
    if profile is PROFILES["circle"] and not bastion:
        return tiling

    def move(at: complex) -> complex:
        radius, angle = cmath.polar(at)
        push = profile(angle)
        if round_to:
            push = 1 + (push - 1) * min(max((radius - round_to) / 2, 0), 1) * (push > 1)
        if bastion and radius > reach - 4:
            aside = (angle % (math.pi / 2) - math.pi / 4) * reach / 2.4
            push += bastion * math.exp(-aside * aside) * min((radius - reach) / 2 + 2, 1) / radius
        return at * push

    return tiling.mapped(move)
