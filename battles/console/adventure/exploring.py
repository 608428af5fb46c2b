"""The adventure's fights: the wild, roaming trainers and leaders, and what they bring."""

from collections.abc import Callable, Iterable
from functools import partial

from rich.text import Text

from battles.adventure import fights
from battles.adventure.exploration import findings, outings
from battles.adventure.region.goals import next_goal
from battles.adventure.region.region_map import Boss, Place, RegionMap, hall_of_fame
from battles.console.adventure import advice, raising, shopping
from battles.console.battle.fighting import fight
from battles.console.battle.results import show_result
from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import Cells, card, dotted, grid, note, side_by_side, type_tags
from battles.console.ui.menus import Entry
from battles.models import Battle
from pokedex.dex.records import Opponent, Species
from trainers.collection.deck import deck_summaries, needs_healing
from trainers.worlds.facts import Summary

MOST_TRIUMPHS = 10


def play_out(session: ConsoleSession, battle: Battle) -> None:
    """An adventure battle, its result card, and the questions that it leaves."""
    battle = fight(session, battle, [0])
    show_result(session, battle, 0)
    advice.after_loss(session, battle)
    raising.answer_questions(session)


def wild(session: ConsoleSession) -> None:
    region, area = RegionMap(session.trainer), ""
    if region.places:
        if (place := _pick_place(session, region)) is None:
            return
        area = place.area.slug
        _show_place(session, place)
    _go_out(session, area)
    while _again(session):
        with session.terminal.refusals():
            _go_out(session, area)


def roamer(session: ConsoleSession) -> None:
    foe = session.call(fights.meet_roamer, random=session.random)
    _introduce(session, foe.opponent, foe.team)
    if not _fight_or_leave(session, partial(fights.fight_roamer, random=session.random)):
        fights.leave_roamer(session.trainer)


def rival(session: ConsoleSession) -> None:
    if foe := RegionMap(session.trainer).rival:
        _introduce(session, foe.opponent, foe.team)
        _fight_or_leave(session, partial(fights.fight_rival, random=session.random))


def leaders(session: ConsoleSession) -> None:
    """With only one in the world, there is nothing to pick."""
    region = RegionMap(session.trainer)
    boss = region.bosses[0] if len(region.bosses) == 1 else _pick_boss(session, region)
    if boss is None:
        return
    opponent, prizes = boss.opponent, ""
    if not boss.beaten:
        money = session.ownership.money(opponent.prize) if opponent.prize else ""
        prizes = dotted(opponent.badge, money, boss.reward)
    _introduce(session, opponent, boss.team, prizes)
    start = partial(fights.fight_boss, opponent=opponent.slug, random=session.random)
    _fight_or_leave(session, start)


def _go_out(session: ConsoleSession, area: str) -> None:
    outing = session.call(outings.explore, area=area, random=session.random)
    if battle := outing if isinstance(outing, Battle) else _discover(session):
        play_out(session, battle)


def _discover(session: ConsoleSession) -> Battle | None:
    """The battle that it leads to, if any."""
    terminal, scene = session.terminal, findings.view_of(session.trainer)
    if scene is None:
        return None
    terminal.show("", card(scene.discovery.name, Text(scene.discovery.text), footer=scene.kind))
    entries = [
        Entry(each.label, each.label, [note(each.obstacle or each.terms)], each.obstacle)
        for each in scene.offers
    ]
    label = menus.pick(terminal, "What will you do?", entries, back="Walk on") or ""
    outcome, battle = session.call(
        findings.answer, finding_id=scene.finding.pk, label=label, random=session.random
    )
    for line in filter(None, [outcome.text, *outcome.receipt]):
        terminal.say(line)
    if battle is None:
        raising.answer_questions(session)
    return battle


def _again(session: ConsoleSession) -> bool:
    while True:
        entries, deck = [Entry("Again", True)], deck_summaries(session.trainer)
        if _centre_would_help(session, deck):
            entries.append(Entry("Heal", False))
        default = entries[0 if deck[0].hp else -1].label
        answer = menus.pick(session.terminal, "What now?", entries, default=default)
        if answer is not False:
            return bool(answer)
        shopping.centre(session)


def _pick_place(session: ConsoleSession, region: RegionMap) -> Place | None:
    """Of the closed areas, only those that open next are listed."""
    closed = [place.area.badges_needed for place in region.places if place.obstacle]
    entries = [
        Entry(
            place.area.name,
            place,
            [
                f"Lv {place.min_level}–{place.max_level}",
                note(place.obstacle or f"{place.caught} of {len(place.residents)} caught"),
            ],
            place.obstacle,
        )
        for place in region.places
        if not place.obstacle or place.area.badges_needed == min(closed)
    ]
    best = next_goal(region, deck_summaries(session.trainer)).place
    session.terminal.heading("The wild")
    return menus.pick(
        session.terminal, "Where to?", entries, default=best.area.name if best else ""
    )


def _show_place(session: ConsoleSession, place: Place) -> None:
    names = (each.species.name if each.seen else "???" for each in place.residents)
    residents = side_by_side(
        Text(f"{'●' if each.caught else '○'} {name} {each.percent}%")
        for each, name in zip(place.residents, names, strict=True)
    )
    session.terminal.show(card(place.area.name, residents, footer="● caught"))


def _pick_boss(session: ConsoleSession, region: RegionMap) -> Boss | None:
    terminal = session.terminal
    entries: list[Entry[Boss | str]] = [
        Entry(
            boss.opponent.name,
            boss,
            [
                type_tags(region.dex, [boss.specialty]),
                f"Lv {boss.recommended_level}",
                boss.opponent.badge or boss.title,
                Text("Beaten", "good") if boss.beaten else note(boss.obstacle or "Next!"),
            ],
            boss.obstacle,
        )
        for boss in region.bosses
    ]
    entries.append(Entry("Hall of fame", "fame"))
    default = region.next_boss.opponent.name if region.next_boss else ""
    terminal.heading("Gyms and the League")
    picked = menus.pick(terminal, "Challenge whom?", entries, default=default)
    if isinstance(picked, str):
        _show_hall_of_fame(session)
        return None
    return picked


def _show_hall_of_fame(session: ConsoleSession) -> None:
    rows: list[Cells] = [
        [
            Text(triumph.trainer.name, "bold"),
            f"{triumph.won:%Y-%m-%d}",
            ", ".join(f"{each['name']} {each['level']}" for each in triumph.team),
        ]
        for triumph in hall_of_fame(session.trainer.world)[:MOST_TRIUMPHS]
    ]
    session.terminal.show(card("Hall of fame", grid(rows) if rows else "Nobody is here yet."))
    session.terminal.pause()


def _introduce(
    session: ConsoleSession,
    opponent: Opponent,
    team: Iterable[tuple[Species, int]],
    prizes: str = "",
) -> None:
    dex = session.dex
    rows = grid([each.name, f"Lv {level}", type_tags(dex, each.types)] for each, level in team)
    wish = "want to fight, two a side if you can!" if opponent.doubles else "wants to fight!"
    title = f"{opponent.name} {'awaits your challenge' if opponent.is_boss else wish}"
    greeting = [Text(f"“{opponent.greeting}”", "italic")] if opponent.greeting else []
    session.terminal.show("", card(title, *greeting, rows, footer=prizes))


def _fight_or_leave(session: ConsoleSession, start: Callable[..., Battle]) -> bool:
    entries = [Entry("Fight", "fight"), Entry("Leave", "leave")]
    if _centre_would_help(session, deck_summaries(session.trainer)):
        entries.append(Entry("Heal first", "heal"))
    answer = menus.choose(session.terminal, "What will you do?", entries)
    if answer == "heal":
        shopping.centre(session)
        return _fight_or_leave(session, start)
    if answer == "fight":
        play_out(session, session.call(start))
        session.terminal.pause()
    return answer == "fight"


def _centre_would_help(session: ConsoleSession, deck: list[Summary]) -> bool:
    return session.ownership.has_centre and needs_healing(deck)
