"""Attribution by its definition, in plain Python. The Markov chain is solved anew for each removal, in fractions."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from fractions import Fraction
from itertools import pairwise


@dataclass(frozen=True)
class Step:
    """A touch if it has a channel, else a conversion."""

    user: str
    at: datetime
    session: str | None
    channel: str | None = None
    name: str | None = None
    usd: float = 0
    closing: bool = False


def path_of(conversion: Step, steps: list[Step], lookback: timedelta, gap: timedelta) -> list[Step]:
    earlier = sorted((s for s in steps if s.user == conversion.user and s.at < conversion.at), key=lambda s: s.at)
    path, later = [], conversion
    for step in reversed(earlier):
        if step.closing or later.at - step.at > gap or conversion.at - step.at > lookback:
            break
        if step.channel:
            path.insert(0, step)
            later = step
    return [step for step in earlier if step.channel and step.session == conversion.session and step not in path] + path


def removal_effects(steps: list[Step], last_day: date, days: int, gap: timedelta) -> dict[str, float]:
    by_user, moves = defaultdict(list), Counter()
    for step in sorted(steps, key=lambda step: step.at):
        if 0 <= (last_day - step.at.date()).days < days and (step.channel or step.closing):
            by_user[step.user].append(step)
    for own in by_user.values():
        for before, after in pairwise([None, *own, None]):
            is_open = before and before.channel
            if is_open and after and after.at - before.at <= gap:
                moves[before.channel, after.channel or "won"] += 1
                continue
            if is_open:
                moves[before.channel, "lost"] += 1
            if after and after.channel:
                moves["start", after.channel] += 1
    whole = _chance_of_winning(moves, None)
    channels = {origin for origin, _ in moves} - {"start"}
    return {channel: float(1 - _chance_of_winning(moves, channel) / whole) if whole else 0 for channel in channels}


def _chance_of_winning(moves: Counter, removed: str | None) -> Fraction:
    states = sorted({origin for origin, _ in moves} - {removed})
    rows = []
    for state in states:
        total = sum(count for (origin, _), count in moves.items() if origin == state)
        chances = [(state == other) - Fraction(moves[state, other], total) for other in states]
        rows.append([*chances, Fraction(moves[state, "won"], total)])
    for place in range(len(rows)):
        pivot = [value / rows[place][place] for value in rows[place]]
        rows = [[value - row[place] * other for value, other in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return rows[states.index("start")][-1] if states else Fraction(0)


def shares(model: dict, conversion: Step, path: list[Step], effects: dict[str, float]) -> list[tuple[Step, float]]:
    if not model.get("include_direct"):
        path = [step for step in path if step.channel != "Direct"] or path
    count = len(path)
    match model["type"]:
        case "participation":
            return [(step, 1) for step in path]
        case "first_touch":
            return [(path[0], 1)]
        case "last_touch":
            return [(path[-1], 1)]
        case "position_based" if count > 1:
            first, last = model.get("first", 0.4), model.get("last", 0.4)
            claims = [first, *((1 - first - last) / (count - 2) for _ in path[2:]), last]
        case "time_decay":
            half_life = timedelta(model.get("half_life_days", 7))
            claims = [0.5 ** ((conversion.at - step.at) / half_life) for step in path]
        case "markov":
            repeats = Counter(step.channel for step in path)
            claims = [effects.get(step.channel, 0) / repeats[step.channel] for step in path]
        case _:
            claims = [1] * count
    claims = claims if any(claims) else [1] * count
    return [(step, claim / sum(claims)) for step, claim in zip(path, claims, strict=True) if claim]
