"""The simulator and the characters read the same facts. Here they are held against what ServUO answered."""

from collections import Counter
from statistics import median

import pytest

from anima_engine.game.index import Game
from bench_support import BENCHES, files, recorded_tries, simulated_tries
from support import plan_of

ROUNDS = 25
ROUND_TRIP_MS = 50


def typical(tries, result, game, interaction):
    """Of the tries that ended so: the usual wait, and counts of the messages and of the changes in the pack."""
    own = frozenset(game.interactions[interaction].messages.values())
    alike = [each for each in tries if each["result"].replace("exceptional", "done") == result]
    heard = Counter(own & {id for said in each["heard"] for id in game.messages_in(said)} for each in alike)
    return alike and (
        median(each["took_ms"] for each in alike),
        heard,
        Counter(tuple(sorted(each["goods"].items())) for each in alike),
    )


@pytest.mark.parametrize("interaction", BENCHES)
def test_it_takes_as_long_says_the_same_and_gives_the_same(interaction):
    game, real = Game(plan_of(files()).game), recorded_tries()[interaction]
    simulated = simulated_tries(interaction, ROUNDS)
    both = [[typical(tries, result, game, interaction) for tries in (real, simulated)] for result in ("done", "missed")]
    assert all(both[0]), "it never worked"
    for (real_ms, real_words, real_goods), (ms, words, goods) in filter(all, both):
        assert ms == pytest.approx(real_ms, rel=0.15, abs=ROUND_TRIP_MS)
        # The server's vary: alms shrink with the giver's purse, and a long try's first words are not kept.
        assert words.most_common(1)[0][0] in real_words
        assert goods.most_common(1)[0][0] in real_goods
