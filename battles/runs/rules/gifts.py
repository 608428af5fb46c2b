"""Taking what a run offers, and finding it an owner."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from battles.runs.rules import party
from battles.runs.rules.offers import DRAFT_PICKS, perk_total
from battles.runs.rules.options import Option
from battles.runs.rules.state import Gift, Notice, RunState
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES


def give(dex: Gen3Dex, run: RunState, gift: Gift) -> None:
    """At once, or else once the player has said to whom."""
    crowded = gift.kind == "recruit" and len(run.party) == party.MOST
    if crowded or gift.kind in ("item", "move", "levels"):
        run.pending.append(gift)
        return
    _take(run, gift)
    match gift.kind:
        case "recruit":
            _join(dex, run, gift, len(run.party))
            return
        case "perk":
            run.perks.append(gift.slug)
        case "balls":
            run.bag[gift.slug] = run.bag.get(gift.slug, 0) + gift.amount
        case "coins":
            run.coins += gift.amount
        case "heal" | "camp":
            run.party = [party.restored(dex, each, gift.amount) for each in run.party]
    run.news.append(Notice(gift.kind, what=gift.slug, amount=gift.amount))


def owners_for(dex: Gen3Dex, run: RunState) -> Iterator[Option]:
    """The ways to settle the first pending gift."""
    gift = run.pending[0]
    for slot, member in enumerate(run.party):
        if gift.kind != "move":
            label = {
                "item": f"Swap for its {dex.items[member.item].name}" if member.item else "Hold it",
                "levels": "Train",
                "recruit": "Let it go",
            }[gift.kind]
            yield Option(f"to {slot}", label, partial(_settle, dex, run, slot, ""), slot=slot)
        elif gift.slug not in member.moves:
            for move in member.moves if len(member.moves) == MAX_MOVES else [""]:
                label = f"Forget {dex.moves[move].name}" if move else "Learn it"
                settle = partial(_settle, dex, run, slot, move)
                yield Option(f"to {slot} {move}".strip(), label, settle, slot=slot, move=move)
    yield Option(
        "decline", "Back" if gift.picked else "Leave it behind", partial(run.pending.pop, 0)
    )


def _settle(dex: Gen3Dex, run: RunState, slot: int, forgotten: str) -> None:
    gift, member = run.pending.pop(0), run.party[slot]
    _take(run, gift)
    if gift.kind == "levels":
        run.news.append(Notice("levels", member.species, amount=gift.amount))
        party.raise_levels(dex, run, slot, gift.amount)
        run.party[slot] = party.restored(dex, run.party[slot], 100)
        return
    if gift.kind == "move":
        run.party[slot] = party.taught(member, gift.slug, forgotten)
        run.news.append(Notice("learned", member.species, gift.slug))
        return
    if gift.kind == "item":
        run.party[slot] = replace(member, item=gift.slug)
        run.news.append(Notice("holds", member.species, gift.slug))
    else:
        run.news.append(Notice("left", member.species))
        _join(dex, run, gift, slot)
    if member.item:
        run.pending.insert(0, Gift("item", member.item))


def _take(run: RunState, gift: Gift) -> None:
    """Pays for one that was on offer, and moves on if that was the last pick."""
    if not gift.picked:
        return
    run.offers.remove(replace(gift, picked=False))
    run.coins -= gift.price
    if run.phase != "shop" and (run.phase != "draft" or len(run.party) + 1 == DRAFT_PICKS):
        run.phase, run.offers = "map", []


def _join(dex: Gen3Dex, run: RunState, gift: Gift, slot: int) -> None:
    assert gift.pokemon
    run.party[slot : slot + 1] = [gift.pokemon]
    run.news.append(Notice("joined", gift.slug))
    if levels := perk_total(dex, run, "recruit_levels"):
        party.raise_levels(dex, run, slot, levels)
