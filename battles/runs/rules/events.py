"""An event's choices, and what comes of them."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from battles.runs.rules import offers, party, wording
from battles.runs.rules.gifts import give
from battles.runs.rules.options import Option
from battles.runs.rules.state import Gift, Notice, RunState
from pokedex.dex.runs.events import EventOption
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

_BALLS = 3
_SURPRISES = {
    "item": "an item to hold",
    "move": "a move",
    "perk": "a perk",
    "recruit": "a new team-mate",
}


def event_options(dex: Gen3Dex, run: RunState) -> Iterator[Option]:
    for number, option in enumerate(dex.events[run.place.subject].options):
        blocked = f"It costs {option.cost} coins." if option.cost > run.coins else ""
        if option.perk in run.perks:
            blocked = f"You already have {dex.perks[option.perk].name}."
        answer = partial(_answer, dex, run, number, option)
        yield Option(f"answer {number}", option.label, answer, _terms(dex, run, option), blocked)


def _terms(dex: Gen3Dex, run: RunState, option: EventOption) -> str:
    gifts = list(_gifts(dex, run, option))
    gains = [wording.summary_of(dex, gift) for gift in gifts]
    gains += [_SURPRISES[option.surprise]] if option.surprise else []
    costs = [f"{option.cost} coins"] * bool(option.cost)
    costs += [f"{option.toll}% of everyone’s HP"] * bool(option.toll)
    odds = "Gives" if option.chance == 100 else f"{option.chance}% chance of"
    sentences = [f"Costs {' and '.join(costs)}."] * bool(costs) + [f"{odds} {' and '.join(gains)}."]
    for gift in gifts:
        if gift.kind in ("perk", "item", "move", "recruit"):
            sentences.append(f"({wording.detail_of(dex, gift).rstrip('.')}.)")
    if (option.species or option.surprise == "recruit") and len(run.party) == party.MOST:
        sentences.append("Your party is full, so one would have to make way.")
    if option.mishap:
        sentences.append(f"If it fails, your lead is {STATUS_WORDS[option.mishap].lower()}.")
    return " ".join(sentences)


def _answer(dex: Gen3Dex, run: RunState, number: int, option: EventOption) -> None:
    run.phase = "map"
    run.coins -= option.cost
    run.party = [party.healed(dex, each, -option.toll) for each in run.party]
    lucky = run.random(f"chance {number}").randrange(100) < option.chance
    run.news.append(Notice("success" if lucky else "failure", run.place.subject, amount=number))
    if not lucky:
        slot, lead = next((slot, each) for slot, each in enumerate(run.party) if each.hp != 0)
        if option.mishap and not lead.status:
            run.party[slot] = replace(lead, status=option.mishap)
            run.news.append(Notice("mishap", lead.species, option.mishap))
        return
    for gift in list(_gifts(dex, run, option)):
        give(dex, run, gift)
    if option.surprise:
        give(dex, run, offers.draw(dex, run, option.surprise, f"surprise {number}"))


def _gifts(dex: Gen3Dex, run: RunState, option: EventOption) -> Iterator[Gift]:
    if option.coins:
        yield Gift("coins", amount=option.coins)
    if option.heal:
        yield Gift("heal", amount=option.heal)
    if option.levels:
        yield Gift("levels", amount=option.levels)
    if option.item:
        item = dex.items[option.item]
        count = 1 if item.never_fails else _BALLS
        yield Gift("balls", item.slug, count) if item.pocket == "balls" else Gift("item", item.slug)
    if option.move:
        yield Gift("move", option.move)
    if option.perk:
        yield Gift("perk", option.perk)
    if option.species:
        form = party.form_at(dex, run, option.species, run.level)
        yield offers.recruit(dex, form, run.level, run.random("recruit"))
