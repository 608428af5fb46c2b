"""The adventure's fights: the wild, roaming trainers and leaders, and what they bring."""

from collections.abc import Callable, Iterable
from functools import partial

from rich.text import Text

from battles.adventure import fights
from battles.adventure.atlas import Atlas, Place, Rival, hall_of_fame
from battles.adventure.goals import next_goal
from battles.console import menus, raising, shopping
from battles.console.drawing import Cells, card, dotted, grid, note, side_by_side, type_tags
from battles.console.fighting import fight
from battles.console.menus import Entry
from battles.console.results import show_result
from battles.console.sitting import Sitting
from battles.models import Battle
from pokedex.dex.records import Species
from trainers.deck import deck_summaries, needs_healing
from trainers.worlds.facts import Summary

MOST_TRIUMPHS = 10


def play_out(sitting: Sitting, battle: Battle) -> None:
    """An adventure battle, its result card, and the questions that it leaves."""
    show_result(sitting, fight(sitting, battle, [0]), 0)
    raising.answer_questions(sitting)


def wild(sitting: Sitting) -> None:
    atlas, area = Atlas(sitting.trainer), ""
    if atlas.places:
        if (place := _pick_place(sitting, atlas)) is None:
            return
        area = place.area.slug
        _show_place(sitting, place)
    start = partial(sitting.call, fights.fight_wild, area=area, random=sitting.random)
    play_out(sitting, start())
    while _again(sitting):
        with sitting.terminal.refusals():
            play_out(sitting, start())


def roamer(sitting: Sitting) -> None:
    stranger = sitting.call(fights.meet_roamer, random=sitting.random)
    opponent = stranger.opponent
    _introduce(sitting, f"{opponent.name} (computer) wants to fight!", stranger.team)
    if not _fight_or_leave(sitting, partial(fights.fight_roamer, random=sitting.random)):
        fights.leave_roamer(sitting.trainer)


def leaders(sitting: Sitting) -> None:
    """With only one in the world, there is nothing to pick."""
    atlas = Atlas(sitting.trainer)
    rival = atlas.rivals[0] if len(atlas.rivals) == 1 else _pick_rival(sitting, atlas)
    if rival is None:
        return
    opponent, prizes = rival.opponent, ""
    if not rival.beaten:
        money = sitting.upbringing.money(opponent.prize) if opponent.prize else ""
        prizes = dotted(opponent.badge, money, rival.reward)
    _introduce(sitting, f"{opponent.name} (computer) awaits your challenge", rival.team, prizes)
    start = partial(fights.fight_rival, opponent=opponent.slug, random=sitting.random)
    _fight_or_leave(sitting, start)


def _again(sitting: Sitting) -> bool:
    while True:
        entries, deck = [Entry("Again", True)], deck_summaries(sitting.trainer)
        if _centre_would_help(sitting, deck):
            entries.append(Entry("Heal", False))
        default = entries[0 if deck[0].hp else -1].label
        answer = menus.pick(sitting.terminal, "What now?", entries, default=default)
        if answer is not False:
            return bool(answer)
        shopping.centre(sitting)


def _pick_place(sitting: Sitting, atlas: Atlas) -> Place | None:
    """Of the closed areas, only those that open next are listed."""
    closed = [place.area.badges_needed for place in atlas.places if place.obstacle]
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
        for place in atlas.places
        if not place.obstacle or place.area.badges_needed == min(closed)
    ]
    best = next_goal(atlas, deck_summaries(sitting.trainer)).place
    sitting.terminal.heading("The wild")
    return menus.pick(
        sitting.terminal, "Where to?", entries, default=best.area.name if best else ""
    )


def _show_place(sitting: Sitting, place: Place) -> None:
    residents = side_by_side(
        Text(f"{'●' if each.caught else '○'} {each.species.name} {each.percent}%")
        for each in place.residents
    )
    sitting.terminal.show(card(place.area.name, residents, footer="● caught"))


def _pick_rival(sitting: Sitting, atlas: Atlas) -> Rival | None:
    terminal = sitting.terminal
    entries: list[Entry[Rival | str]] = [
        Entry(
            rival.opponent.name,
            rival,
            [
                type_tags(atlas.dex, [rival.specialty]),
                f"Lv {rival.recommended_level}",
                rival.opponent.badge or rival.title,
                Text("Beaten", "good") if rival.beaten else note(rival.obstacle or "Next!"),
            ],
            rival.obstacle,
        )
        for rival in atlas.rivals
    ]
    entries.append(Entry("Hall of fame", "fame"))
    default = atlas.next_rival.opponent.name if atlas.next_rival else ""
    terminal.heading("Gyms and the League")
    picked = menus.pick(terminal, "Challenge whom?", entries, default=default)
    if isinstance(picked, str):
        _show_hall_of_fame(sitting)
        return None
    return picked


def _show_hall_of_fame(sitting: Sitting) -> None:
    rows: list[Cells] = [
        [
            Text(triumph.trainer.name, "bold"),
            f"{triumph.won:%Y-%m-%d}",
            ", ".join(f"{each['name']} {each['level']}" for each in triumph.team),
        ]
        for triumph in hall_of_fame(sitting.trainer.world)[:MOST_TRIUMPHS]
    ]
    sitting.terminal.show(card("Hall of fame", grid(rows) if rows else "Nobody is here yet."))
    sitting.terminal.pause()


def _introduce(
    sitting: Sitting, title: str, team: Iterable[tuple[Species, int]], prizes: str = ""
) -> None:
    dex = sitting.dex
    rows = grid([each.name, f"Lv {level}", type_tags(dex, each.types)] for each, level in team)
    sitting.terminal.show("", card(title, rows, footer=prizes))


def _fight_or_leave(sitting: Sitting, start: Callable[..., Battle]) -> bool:
    entries = [Entry("Fight", "fight"), Entry("Leave", "leave")]
    if _centre_would_help(sitting, deck_summaries(sitting.trainer)):
        entries.append(Entry("Heal first", "heal"))
    answer = menus.choose(sitting.terminal, "What will you do?", entries)
    if answer == "heal":
        shopping.centre(sitting)
        return _fight_or_leave(sitting, start)
    if answer == "fight":
        play_out(sitting, sitting.call(start))
        sitting.terminal.pause()
    return answer == "fight"


def _centre_would_help(sitting: Sitting, deck: list[Summary]) -> bool:
    return sitting.upbringing.has_centre and needs_healing(deck)
