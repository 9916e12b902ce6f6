import pytest

from anima_engine.protocol import events
from anima_simulator.scenarios.other_players import bring_on
from support import MINUTE, Life, mistakes, tester

RULES = """
ponder:
  priority: 2
  {manner}: true
  when: me.gold >= 1000
  cooldown: 10m
  ask:
    question: Tea?
    facts: [me.gold, me.hits > 5, me.home]
    answers:
      tea: drink_tea
      ale: {{do: speak, with: {{line: "'Ale.'"}}, means: No tea}}
      shovel: dig_in
      neither: {{}}
    default: ale
    deadline: 10s
work: {{priority: 5, do: work}}
"""
PROCEDURES = {
    "drink_tea": ['say "Tea."'],
    "dig_in": "needs: pack.shovel > 0\nsteps: [wait 1s]",
    "work": ["wait 3s"],
}


def pondering(text, took_ms, manner="meanwhile", **options):
    asks = []
    files = tester(RULES.format(manner=manner), "voice: Dry.", **PROCEDURES)
    life = Life(files, answerer=lambda ask, now_ms: (asks.append(ask), (text, took_ms))[1], **options)
    return life, asks


@pytest.mark.parametrize(
    ("text", "took_ms", "said", "default"),
    [
        ("tea", 5_000, ["Tea."], ""),
        ("neither", 5_000, [], ""),
        ("", 0, ["Ale."], "no_model"),
        ("tea", 30_000, ["Ale."], "late"),
        ("drink_tea", 5_000, ["Ale."], "invalid"),
        ("shovel", 5_000, ["Ale."], "outdated"),
    ],
)
def test_an_answer_leads_to_its_procedure_and_anything_else_to_the_default(text, took_ms, said, default):
    life, asks = pondering(text, took_ms)
    life.run(MINUTE)
    assert life.said() == said and [each["default"] for each in life.of("answered")] == [default]
    (ask,) = asks
    assert (ask.voice, dict(ask.facts)) == ("Dry.", {"me.gold": 1000, "me.hits > 5": True, "me.home": "minoc_bank"})
    assert life.simulation.finish()["decisions"] == {"rules": len(life.of("decision")), "small": 1, "large": 0}


def test_work_goes_on_while_a_question_is_out_even_if_the_answer_would_interrupt():
    life, _ = pondering("tea", 8_000, "interrupt")
    results = [(each["rule"], each["result"]) for each in life.run(12_000).of("outcome")]
    assert results[:4] == [("work", "succeeded")] * 2 + [("work", "interrupted"), ("ponder", "succeeded")]


def test_nothing_is_done_once_the_occasion_has_passed():
    life, _ = pondering("tea", 8_000)
    life.run(4_000).world.items.consume(life.player, "gold", 500, "test")
    assert life.run(MINUTE).said() == [] and life.of("answered")[0]["default"] == "outdated"


def test_a_question_from_before_a_lost_connection_is_asked_afresh():
    life, asks = pondering("tea", 8_000)
    life.run(3_000).simulation.faults[0].cause("disconnect")
    assert life.run(3 * MINUTE).said() == ["Tea."] and len(asks) == 2


@pytest.mark.parametrize("took_ms", [0, 1_337, 30_000])
def test_skipping_ticks_changes_nothing(took_ms):
    lives = [pondering("tea", took_ms, skip_ticks=skip)[0].run(25 * MINUTE) for skip in (True, False)]
    assert len({life.simulation.finish()["digest"] for life in lives}) == 1


def test_each_speaker_has_a_short_memory_of_their_own():
    asks = []
    files = tester("chat: {priority: 1, on: heard, meanwhile: true, do: chat}\nidle: {priority: 5, do: rest}",
                   chat=['reply freely within 5s or say "Eh?"'])  # fmt: skip
    life = Life(files, answerer=lambda ask, now_ms: (asks.append(ask), (f"Line {len(asks)}.", 1_000))[1]).run(3_000)
    spot = life.player.x + 1, life.player.y, life.player.z
    ann, bob = (bring_on(life.world, life.player, {"does": "stands"}, spot) for _ in range(2))
    for speaker, words in ((ann, "One"), (bob, "Psst"), (ann, "Two"), (ann, "Three"), (ann, "Four")):
        life.player.send(events.Speech(speaker.serial, "Someone", words))
        life.run(5_000)
    assert asks[1].talk == ((False, "Psst"),) and asks[2].talk == ((False, "One"), (True, "Line 1."), (False, "Two"))
    assert len(asks[4].talk) == 6 and len(life.said()) == 5


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("default: ale", "default: alle", "`ale`"),
        ("tea: drink_tea", "tea: drink_tee", "`drink_tea`"),
        ("me.home]", "me.hmoe]", "`home`"),
        ("deadline: 10s", "deadline: 1h", "1s to 10m"),
        ("deadline: 10s", "tier: huge", "large"),
        ("cooldown: 10m", "do: work", "both `ask` and `do`"),
        ("tea: drink_tea", "tea: speak", "must be given `line`"),
        ("tea: drink_tea", "tea: run_away", "walks away"),
    ],
)
def test_a_mistake_in_a_question_gives_one_message(old, new, words):
    (mistake,) = mistakes(tester(RULES.format(manner="meanwhile").replace(old, new), **PROCEDURES))
    assert words in mistake.message + mistake.help
