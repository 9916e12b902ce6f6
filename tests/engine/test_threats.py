"""What is worth running from."""

import pytest

from support import MINUTE, Life, tester

RESTER = tester("{}", persona="activities: {resting: 100%}", head="uses: [survival, leisure]")


def beside(creature, count=1, hits=None):
    life = Life(RESTER).run(2000)
    if hits:
        life.world.vitals.change(life.player, 0, hits - life.player.pools[0])
    for _ in range(count):
        life.world.creatures.spawn(creature, (2504, 555, 0))
    life.run(MINUTE // 2)
    return life, max(max(abs(each["at"][0] - 2503), abs(each["at"][1] - 552)) for each in life.of("state"))


@pytest.mark.parametrize("creature", ["rat", "sewerrat"])
def test_a_rat_does_not_drive_him_from_the_bank(creature):
    life, furthest = beside(creature)
    assert furthest <= 4 and life.player.pools[0] > 0.85 * life.agent.context.me.max_hits


@pytest.mark.parametrize("peril", [("giant_rat",), ("sewerrat", 6), ("sewerrat", 1, 4)])
def test_he_still_runs_from_what_could_hurt_him(peril):
    life, furthest = beside(*peril)
    assert furthest > 12 and not life.of("died")
