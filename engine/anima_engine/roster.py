"""Who a population's members are. A roster outlives every edit of the content, so that nobody changes on the way."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.structs import Data, to_json
from anima_engine.game.index import Game
from anima_engine.plan.format import canonical
from anima_engine.plan.model import Plan
from anima_engine.plan.people import MemberGroup

_NOT_A_SETTING = ("persona", "count", "name", "own_name")


class Entry(Data, frozen=True):
    key: str  # of its memory, and the seed of its habits: the population that it began in, a slash, and its name
    population: str
    number: int
    name: str
    persona: str
    prefix: str = ""
    account: str = ""
    is_named: bool = False  # by the author
    likeness: tuple[str, str] = ("", "")  # its persona's name and profession, by which a renamed file is known
    group: Json | None = None  # the settings of its group
    home: str | None = None
    settled_by: str = ""  # all that its home was chosen by
    habits: Mapping[str, float] = {}  # the lots that it has drawn, by what each decided
    retired: int = 0  # the later it left, the higher

    def without_account(self) -> "Entry":
        return replace(self, prefix="", account="")


Roster = Sequence[Entry]


def _made_up_names(plan: Plan, id: str, first_id: str, groups: Sequence[MemberGroup]) -> list[str]:
    parts, given = plan.populations[id].names, {group.name.lower() for group in groups if group.name}
    pairs = {start + end for start in parts.starts for end in parts.ends}
    names = (name for name in pairs if name.lower() not in given)
    return sorted(names, key=lambda name: hashlib.sha256(f"{first_id}/{name}".encode()).digest())


def _own_name(plan: Plan, group: MemberGroup, groups: Sequence[MemberGroup]) -> str:
    """The only one of its name keeps that name."""
    name = plan.personas[group.persona].name
    namesakes = sum(each.count for each in groups if plan.personas[each.persona].name == name)
    is_given = any(each.name and each.name.lower() == name.lower() for each in groups)
    return name if namesakes == 1 and group.own_name is not False and not is_given else ""


def settings_of(group: MemberGroup) -> Json:
    return {key: value for key, value in to_json(group).items() if key not in _NOT_A_SETTING}


def founders(plan: Plan, id: str, prefix: str, first_id: str = "") -> list[Entry]:
    """The members of a population that has no roster yet. They follow from the plan alone, and always in this way:
    accounts were made by these names before there were rosters. `first_id` is what its file was called then."""
    written, first_id = plan.populations[id], first_id or id
    groups = [MemberGroup(each.persona, each.count) for each in written.founders or ()] or written.members
    places = (group for group in groups for _ in range(group.count))
    made_up = list(zip(_made_up_names(plan, id, first_id, groups), places, strict=False))
    taken, entries = {name for name, _ in made_up}, []
    for number, (spare, group) in enumerate(made_up):
        own = _own_name(plan, group, groups) if group.count == 1 else ""
        name = group.name or (own if own and own not in taken else spare)
        sheet = plan.personas[group.persona]
        entries.append(
            Entry(
                f"{first_id}/{name}",
                id,
                number,
                name,
                group.persona,
                prefix,
                f"{prefix}_{name.lower()}",
                is_named=bool(group.name),
                likeness=(sheet.name, sheet.profession),
                group=None if written.founders else settings_of(group),
            )
        )
    return entries


def account_for(prefix: str, name: str) -> str:
    """A server takes signs in a character's name that it does not take in an account's."""
    return f"{prefix}_{''.join(filter(str.isalnum, name.lower()))}"


def _difference(was: Json | None, now: Json) -> int:
    return 0 if was is None else sum(was.get(key) != now.get(key) for key in {*was, *now})


class Casting:
    """Fits a roster, which may hold other populations too, to a population as it is written now.

    `playing` is each member with the position of its group, and `others` is the rest of the roster.
    """

    def __init__(self, plan: Plan, game: Game, id: str, roster: Roster, prefix: str) -> None:
        self._game = game
        self._plan = plan
        self._id = id
        self._groups = plan.populations[id].members
        self._settings = [settings_of(group) for group in self._groups]
        self._room = [group.count for group in self._groups]
        was_called = id if any(each.population == id for each in roster) else self._earlier_name(roster, prefix)
        self.others = [each for each in roster if each.population != was_called]
        known = [replace(each, population=id) for each in roster if each.population == was_called]
        self._prefix = next((each.prefix for each in known if each.prefix), prefix)
        known = [each if each.prefix else self._with_an_account(each) for each in known]
        self._waiting = {each.name.lower(): self._with_renamed_persona(each) for each in known or self._founders()}
        self._barred = {name.lower() for name in plan.populations[id].retired or ()}
        self._names = {*self._waiting, *self._barred}
        self._numbers = count(1 + max((each.number for each in self._waiting.values()), default=-1))
        self._keys = {each.key for each in (*roster, *self._waiting.values())}
        self._accounts = {each.account.lower() for each in (*roster, *self._waiting.values())}
        self.playing: list[tuple[Entry, int]] = []
        self._seat_the_named()
        self._seat_the_known()
        self._seat_newcomers()
        self.playing.sort(key=lambda seat: seat[0].number)
        if known:
            latest = 1 + max(each.retired for each in known)
            self.others += [replace(each, retired=each.retired or latest) for each in self._waiting.values()]

    def _with_an_account(self, entry: Entry) -> Entry:
        return replace(entry, prefix=self._prefix, account=account_for(self._prefix, entry.name))

    def _founders(self) -> list[Entry]:
        """Less those whose name or account is another population's already."""
        keys, accounts = {each.key for each in self.others}, {each.account for each in self.others}
        entries = map(self._with_an_account, founders(self._plan, self._id, self._prefix))
        return [
            each
            for each in entries
            if each.key not in keys and each.account not in accounts and (each.is_named or self._is_allowed(each.name))
        ]

    def _earlier_name(self, roster: Roster, prefix: str) -> str | None:
        """That of a population with the same accounts, most of whose members' groups are now found in this one. If a
        file of that name is still there, it must have room for fewer of them, whatever its groups' settings."""
        personas = self._plan.personas
        room = Counter(
            (personas[group.persona].name, canonical(settings))
            for group, settings in zip(self._groups, self._settings, strict=True)
            for _ in range(group.count)
        )
        alike = {each.population for each in roster if not prefix or each.prefix.lower() in ("", prefix.lower())}
        for id in sorted(alike):
            members = [each for each in roster if each.population == id and not each.retired]
            fit = (Counter((each.likeness[0], canonical(each.group)) for each in members) & room).total()
            groups = self._plan.populations[id].members if id in self._plan.populations else ()
            old_room = Counter(personas[group.persona].name for group in groups for _ in range(group.count))
            if 2 * fit > len(members) and fit > (Counter(each.likeness[0] for each in members) & old_room).total():
                return id
        return None

    def _with_renamed_persona(self, entry: Entry) -> Entry:
        used = [group.persona for group in self._groups]
        for id in () if entry.persona in used else used:
            sheet, is_gone = self._plan.personas[id], entry.persona not in self._plan.personas
            if sheet.name == entry.likeness[0] and (is_gone or sheet.profession == entry.likeness[1]):
                return replace(entry, persona=id)
        return entry

    def _seat(self, entry: Entry, at: int) -> None:
        group = self._groups[at]
        sheet = self._plan.personas[group.persona]
        self._waiting.pop(entry.name.lower(), None)
        self._room[at] -= 1
        entry = replace(
            entry,
            persona=group.persona,
            is_named=bool(group.name),
            likeness=(sheet.name, sheet.profession),
            group=self._settings[at],
            retired=0,
        )
        self.playing.append((entry, at))

    def _seat_the_named(self) -> None:
        for at, group in enumerate(self._groups):
            if not group.name:
                continue
            entry = self._waiting.get(group.name.lower())
            if entry and entry.persona != group.persona and not entry.is_named:
                raise AnimaError(
                    f"`{self._id}` has a {entry.name} already, who was made from `{entry.persona}`. Give the new "
                    f"`{group.persona}` another `name`."
                )
            self._seat(entry or self._newcomer(group.name, group), at)

    def _seat_the_known(self) -> None:
        """Each goes to the group of its persona that is most like its own. Of those who left, the last is first.
        One whose own line is gone takes nobody else's place."""

        def claim(entry: Entry, at: int) -> tuple[int, ...]:
            difference = _difference(entry.group, self._settings[at])
            return bool(entry.retired), entry.is_named, difference, -entry.retired, entry.number

        choices = sorted(
            (claim(entry, at), at, name)
            for name, entry in self._waiting.items()
            for at, group in enumerate(self._groups)
            if group.persona == entry.persona and name not in self._barred
        )
        for _, at, name in choices:
            if self._room[at] and name in self._waiting:
                self._seat(self._waiting[name], at)

    def _seat_newcomers(self) -> None:
        if not any(self._room):
            return
        spare = (name for name in _made_up_names(self._plan, self._id, self._id, self._groups) if self._is_free(name))
        for at, group in enumerate(self._groups):
            while self._room[at]:
                own = _own_name(self._plan, group, self._groups) if group.count == 1 else ""
                if not (name := own if own and self._is_free(own) else next(spare, "")):
                    raise AnimaError(
                        f"`{self._id}` has run out of names, since those who have left keep theirs. Add more under "
                        "`names`."
                    )
                self._seat(self._newcomer(name, group), at)

    def _is_free(self, name: str) -> bool:
        is_taken = name.lower() in self._names or account_for(self._prefix, name).lower() in self._accounts
        return not is_taken and self._is_allowed(name)

    def _is_allowed(self, name: str) -> bool:
        return not self._game.why_name_is_refused(name)

    def _newcomer(self, name: str, group: MemberGroup) -> Entry:
        key, account = f"{self._id}/{name}", account_for(self._prefix, name)
        while key in self._keys:  # a population that once had this id has kept it
            key += "+"
        self._names.add(name.lower())
        self._keys.add(key)
        self._accounts.add(account.lower())
        return Entry(key, self._id, next(self._numbers), name, group.persona, self._prefix, account)
