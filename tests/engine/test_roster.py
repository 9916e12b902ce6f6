"""Whatever is edited, those who remain in a population stay who they are."""

import gzip
import json
import random
from collections import Counter
from contextlib import closing
from functools import cache

import pytest
from msgspec.structs import replace

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.plan.people import MemberGroup
from anima_engine.population import Population
from anima_runtime.store.contents import contents_of
from anima_runtime.store.database import Database
from support import ROOT, plan_of, seeds

RELEASED = ROOT / "tests/formats/3/without_a_roster"
GUILD = {"populations/guild.yaml": (RELEASED / "guild.yaml").read_text()}
PERSONAS = ("grimm", "hob", "orrin", "finn", "bjorn", "sera", "melody")


@cache
def released_members():
    """By population and name: the persona, and the favourite minute."""
    return json.loads(gzip.decompress((RELEASED / "members.json.gz").read_bytes()))


def released_store(name, folder):
    (folder / "anima.db").write_bytes(gzip.decompress((RELEASED / f"{name}.db.gz").read_bytes()))
    return str(folder / "anima.db")


def group(persona, count=1, **more):
    return MemberGroup(persona, count, **more)


def edited(groups, id="guild", like="guild", renamed=None, retired=None):
    """The plan with other groups, and with personas' files renamed from the bundled ids."""
    plan, renamed = plan_of(GUILD), renamed or {}
    personas = {renamed.get(name, name): sheet for name, sheet in plan.personas.items()}
    members = [replace(each, persona=renamed.get(each.persona, each.persona)) for each in groups]
    sheet = replace(plan.populations[like], members=members, retired=retired)
    sheet = replace(
        sheet,
        founders=sheet.founders
        and [replace(each, persona=renamed.get(each.persona, each.persona)) for each in sheet.founders],
    )
    return Program(replace(plan, personas=personas, populations={id: sheet}))


def after(*edits):
    """Each edit's members by name."""
    roster, casts = (), []
    for groups in edits:
        population = Population(edited(groups), "guild", roster, "bot")
        roster = population.roster
        casts.append({each.entry.name: each for each in population.members})
    return casts


def run(store, program, id, prefix):
    """What `anima run` does to a store before anyone logs in."""
    contents = contents_of(store)

    def recast(roster):
        return Population(program, id, contents._replace(roster=roster).roster_for(program.plan, id, prefix), prefix)

    with closing(Database(store)) as database:
        return Population(program, id, database.enrol(lambda roster: recast(roster).roster), prefix)


def edit_at_random(groups, rng, retired_names):
    at, how = rng.randrange(len(groups)), rng.choice(["insert", "reorder", "grow", "shrink", "drop", "name"])
    if how == "insert":
        hours = rng.choice([None, [f"{rng.randrange(24)}:{rng.randrange(60):02}", "2:00"]])
        groups.insert(at, group(rng.choice(PERSONAS), rng.randint(1, 3), hours=hours))
    elif how == "reorder":
        rng.shuffle(groups)
    elif how == "name" and retired_names:
        name, persona = rng.choice(sorted(retired_names.items()))
        groups.insert(at, group(persona, name=name))
    elif how == "drop" and len(groups) > 1:
        del groups[at]
    elif not groups[at].name:
        count = groups[at].count + rng.randint(1, 3) if how == "grow" else rng.randint(1, groups[at].count)
        groups[at] = replace(groups[at], count=count)


@pytest.mark.parametrize("seed", seeds(2, soak=25))
@pytest.mark.parametrize("began_with", ["no store", "guild", "town"])
def test_no_edit_between_runs_changes_anyone_who_remains(began_with, seed, tmp_path):
    rng, id = random.Random(seed), "town" if began_with == "town" else "guild"
    store = str(tmp_path / "anima.db") if began_with == "no store" else released_store(id, tmp_path)
    like, groups, renamed = id, list(plan_of(GUILD).populations[id].members), {}
    memories = dict(contents_of(store).memories)
    known, before = {}, {}
    if began_with != "no store":
        known = {
            name: (persona, f"bot_{name.lower()}", f"{id}/{name}", minute)
            for name, (persona, minute) in released_members()[id].items()
        }
    for turn in range(12):
        population = run(store, edited(groups, id, like, renamed), id, "bot" if turn < 6 or id != like else "typo")
        bundled = {new: old for old, new in renamed.items()}
        now = {each.entry.name: each for each in population.members}
        trade = {name: bundled.get(each.persona.id, each.persona.id) for name, each in now.items()}
        assert len({each.entry.account for each in now.values()}) == sum(each.count for each in groups)
        had, newcomers = Counter(each[0] for each in known.values()), now.keys() - known.keys()
        wanted = Counter(trade.values())
        assert Counter(trade[name] for name in newcomers) == wanted - had  # nobody is made while one is retired
        staying = Counter(known[name][0] for name in before.keys() & now.keys())
        if not any(each.name in now.keys() - before.keys() for each in groups):
            assert staying == wanted & Counter(known[name][0] for name in before)
        stored = contents_of(store).memories
        for name, member in now.items():
            who = trade[name], member.entry.account, member.entry.key, member.favourite_minute
            assert known.setdefault(name, who) == who
            assert stored.get(member.entry.key) == memories.get(member.entry.key)
            if name in before and before[name].entry.group == member.entry.group:
                aside = {"id": "", "is_understudy": False}  # a part in a scene passes on when its actor leaves
                assert member.persona._replace(**aside) == before[name].persona._replace(**aside)
        lived = {each.entry.key: {"values": {"turn": turn, "name": name}} for name, each in now.items()}
        with closing(Database(store)) as database:
            database.write(memories=lived)
        memories, before = memories | lived, now
        if rng.random() < 0.15 and turn < 5:
            id = f"renamed_{turn}"
        elif rng.random() < 0.15:
            renamed[rng.choice(groups).persona] = f"file_{turn}"
        else:
            edit_at_random(groups, rng, {name: who[0] for name, who in known.items() if name not in now})


@pytest.mark.parametrize("id", ["town", "realm"])
def test_the_bundled_populations_keep_every_name_with_its_persona(id):
    members = Population(Program(plan_of()), id).members
    assert {each.entry.name: [each.persona.id, each.favourite_minute] for each in members} == released_members()[id]


@pytest.mark.parametrize("id", ["guild", "renamed"])
def test_a_store_without_a_roster_knows_its_members_though_the_list_was_edited_first(id, tmp_path):
    groups = [group("sera", 2), *reversed(plan_of(GUILD).populations["guild"].members), group("orrin")]
    members = run(released_store("guild", tmp_path), edited(groups, id), id, "bot").members
    was = {name: (persona, f"guild/{name}") for name, (persona, _) in released_members()["guild"].items()}
    assert {each.entry.name: (each.persona.id, each.entry.key) for each in members}.items() >= was.items()


@pytest.mark.parametrize("has_a_roster", [True, False])
def test_another_population_with_the_same_prefix_takes_nobody(has_a_roster, tmp_path):
    store, guild = released_store("guild", tmp_path), edited(plan_of(GUILD).populations["guild"].members)
    if has_a_roster:
        run(store, guild, "guild", "bot")
    camp = run(store, edited([group("grimm"), group("melody")], "camp"), "camp", "bot")
    assert all(each.entry.key.startswith("camp/") for each in camp.members)
    assert {each.entry.name for each in run(store, guild, "guild", "bot").members} == set(released_members()["guild"])


def test_an_authors_own_town_owes_nothing_to_the_bundled_one():
    plan = plan_of({"populations/town.yaml": "members: [{persona: hob, count: 3}]"})
    names = [each.entry.name for each in Population(Program(plan), "town").members]
    assert names == list(released_members()["town"])[:3]


def test_a_second_of_a_kind_does_not_rename_the_first():
    first, second = after([group("hob", 2), group("orrin")], [group("hob", 2), group("orrin"), group("orrin")])
    assert "Orrin" in first and second.items() > first.items()


def test_the_last_to_leave_is_the_first_back_and_has_its_home():
    casts = after(*([group("hob", count, homes=["minoc_inn", "britain_inn"])] for count in (5, 4, 2, 3, 5)))
    assert [list(each) for each in casts[1:4]] == [list(casts[0])[:count] for count in (4, 2, 3)]
    assert casts[4] == casts[0]


def test_members_follow_their_group_when_it_is_both_moved_and_changed():
    day, night = {"hours": ["8:00", "16:00"], "radius": 50}, {"hours": ["20:00", "4:00"], "radius": 90}
    first, second = after(
        [group("hob", 2, **day), group("hob", 2, **night)],
        [group("hob", 2, **{**night, "radius": 91}), group("hob", 2, **{**day, "radius": 51})],
    )
    assert {name: each.hours for name, each in first.items()} == {name: each.hours for name, each in second.items()}


def test_a_name_that_is_taken_singles_out_its_bearer_and_is_refused_to_another_persona():
    name = next(iter(after([group("hob", 3)])[0]))
    first, second = after([group("hob", 3)], [group("hob", 2), group("hob", name=name, radius=7)])
    assert first.keys() == second.keys() and second[name].persona.radius == 7
    with pytest.raises(AnimaError, match=f"has a {name} already, who was made from `hob`"):
        after([group("hob", 3)], [group("hob", 3), group("grimm", name=name)])
    assert after([group("hob", name="Lark")], [group("grimm", name="Lark")])[1]["Lark"].persona.id == "grimm"


def test_two_populations_with_one_prefix_share_no_account():
    plan = edited([group("orrin"), group("hob", 400)]).plan
    program = Program(replace(plan, populations=dict.fromkeys("ab", plan.populations["guild"])))
    roster = Population(program, "b", Population(program, "a", (), "bot").roster, "bot").roster
    assert len({each.account for each in roster}) == 802


def test_a_new_members_account_has_only_letters():
    assert after([group("hob", name="Old Marta")])[0]["Old Marta"].entry.account == "bot_oldmarta"


def test_the_one_who_is_named_retires_and_stays_away_until_wanted():
    first = Population(edited([group("grimm", 4)]), "guild", (), "bot")
    chosen, *others = (each.entry for each in first.members)
    fewer = Population(edited([group("grimm", 3)], retired=[chosen.name.upper()]), "guild", first.roster, "bot")
    assert [each.entry for each in fewer.members] == others
    more = Population(edited([group("grimm", 4)], retired=[chosen.name]), "guild", fewer.roster, "bot")
    assert len(more.members) == 4 and chosen.name not in [each.entry.name for each in more.members]
    assert Population(edited([group("grimm", 4)]), "guild", fewer.roster, "bot").roster == first.roster


def test_removing_a_members_own_line_retires_that_member():
    [(chosen, *others)] = after([group("grimm", 4)])
    *_, last = after([group("grimm", 4)], [group("grimm", 3), group("grimm", name=chosen)], [group("grimm", 3)])
    assert list(last) == others
