"""Seeded daily series like a site's, with planted spikes, drops and outages."""

from dataclasses import dataclass

import numpy as np

DAYS = 98
SCORED_DAYS = 28
CLEAR = 5
"""A planted change is clear if it moves the day's mean by this many standard deviations of its noise."""

_WEEKS = {
    "flat": [1, 1, 1, 1, 1, 1, 1],
    "shop": [1.15, 1.1, 1.05, 1, 0.9, 0.75, 1.05],
    "leisure": [0.8, 0.8, 0.85, 0.9, 1.1, 1.5, 1.4],
    "office": [1.3, 1.35, 1.3, 1.25, 1.05, 0.3, 0.35],
}


@dataclass
class Series:
    """Its lists end on the same day as every other series', and the last SCORED_DAYS are scored."""

    values: list[float]
    planted: list[str | None]
    is_clear: list[bool]


def make_series(seed: int, count: int) -> list[Series]:
    return [_one_series(np.random.default_rng([seed, number])) for number in range(count)]


def _one_series(random: np.random.Generator) -> Series:
    days = np.arange(DAYS)
    week = np.array(_WEEKS[random.choice(list(_WEEKS))])
    drift, step = np.zeros(DAYS), random.uniform(0.005, 0.03)
    for day in days[1:]:
        drift[day] = 0.9 * drift[day - 1] + random.normal(0, step)
    growth = random.uniform(-0.005, 0.01)
    mean = 10 ** random.uniform(0.5, 4.5) * week[days % 7] * np.exp(growth * days + drift)

    # Events come singly or several to a visit, and revenue comes in orders of unequal size.
    kind = random.choice(["single", "clustered", "revenue"], p=[0.5, 0.3, 0.2])
    size, size_variance = {"single": (1, 0), "clustered": (3, 2), "revenue": (60, 60**2 / 2)}[kind]
    wobble = random.uniform(0.02, 0.12)
    deviation = np.sqrt(mean * (size**2 + size_variance) + (wobble * mean * size) ** 2)

    factor, planted = _plant(random)
    arrivals = random.poisson(mean * factor * random.lognormal(-(wobble**2) / 2, wobble, DAYS))
    if kind == "revenue":
        values = random.gamma(2 * arrivals, size / 2).round(2)
    else:
        values = arrivals + random.poisson(arrivals * (size - 1))
    is_clear = abs(factor - 1) * mean * size >= CLEAR * deviation

    first = DAYS - SCORED_DAYS - random.integers(14, 29) if random.random() < 0.2 else 0
    return Series(values[first:].astype(float).tolist(), planted[first:], is_clear[first:].tolist())


def _plant(random: np.random.Generator) -> tuple[np.ndarray, list[str | None]]:
    """Faults fall on the days before the scored ones too, so every detector learns from a past with outliers."""
    factor, planted = np.ones(DAYS), [None] * DAYS
    for day in np.flatnonzero(random.random(DAYS) < 0.035):
        fault = random.choice(["spike", "drop", "outage"])
        size = {"spike": random.uniform(1.8, 5), "drop": random.uniform(0.1, 0.5), "outage": 0}[fault]
        for faulty in range(day, min(day + random.choice([1, 1, 1, 2, 3]), DAYS)):
            factor[faulty], planted[faulty] = size, str(fault)
    return factor, planted
