"""Scores days with statsforecast's AutoARIMA. It runs in an environment of its own, with JSON in and out.

A day's score is its distance from the forecast made the day before, in half-widths of the 95% interval.
"""

import json
import sys

import numpy as np
from statsforecast.models import AutoARIMA

REFIT_DAYS = 14


def scores(values: np.ndarray, scored_days: int) -> list[float]:
    found = []
    for place, day in enumerate(range(len(values) - scored_days, len(values))):
        if place % REFIT_DAYS == 0:
            model = AutoARIMA(season_length=7).fit(values[:day])
        forecast = model.forward(values[:day], h=1, level=[95])
        mean, upper = forecast["mean"][0], np.asarray(forecast["hi-95"])[0]
        found.append(float(abs(values[day] - mean) / (upper - mean)))
    return found


if __name__ == "__main__":
    job = json.load(sys.stdin)
    json.dump([scores(np.array(values), job["scored_days"]) for values in job["series"]], sys.stdout)
