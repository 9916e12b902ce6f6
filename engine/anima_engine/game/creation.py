"""What a server makes of the skills and stats that a new character asks for. It changes them without a word."""

from collections.abc import Mapping, Sequence

from anima_engine.game.index import Game

SKILL_SLOTS = 4


def skills_asked_for(skills: Mapping[str, float]) -> dict[str, int]:
    """As far as the request has room for them."""
    return {name: int(value) for name, value in list(skills.items())[:SKILL_SLOTS]}


def skills_granted(game: Game, skills: Mapping[str, float]) -> dict[str, int]:
    """All that were asked for, or none."""
    rules, asked = game.character, skills_asked_for(skills)
    adds_up = sum(asked.values()) in rules.start_skill_totals
    return asked if adds_up and max(asked.values(), default=0) <= rules.start_skill_cap else {}


def stats_granted(game: Game, stats: Sequence[int]) -> tuple[int, ...]:
    """They are scaled to the right total. If that does not come out even, or leaves one too high, all are the least."""
    (least, most), total = game.character.start_stat_range, sum(game.character.stats)
    spare, extras = total - least * len(stats), [max(stat - least, 0) for stat in stats]
    if sum(extras) not in (0, spare):
        scale = spare / sum(extras)
        extras = [int(extra * scale) for extra in extras]
        for index in range(len(extras)):  # ServUO takes the remainder away, where it means to add it
            extras[index] = min(max(extras[index] + sum(extras) - spare, 0), spare)
        stats = [least + extra for extra in extras]
    is_allowed = sum(stats) == total and all(least <= stat <= most for stat in stats)
    return tuple(stats) if is_allowed else (least,) * len(stats)
