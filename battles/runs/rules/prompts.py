"""Where a run stands between battles, and every choice that it has there."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from battles.runs.rules import offers, pools, wording
from battles.runs.rules.events import event_options
from battles.runs.rules.gifts import give, owners_for
from battles.runs.rules.options import Option
from battles.runs.rules.route import LANES, draw_route
from battles.runs.rules.state import Gift, RunState
from common.errors import RefusedError
from pokedex.worlds.gen3.records import Gen3Dex

FIRST_BALLS, FIRST_COINS = 4, 40
GIVE_UP = "give up"
_QUESTIONS = {
    "item": "Who holds {}?",
    "move": "Who learns {}?",
    "levels": "Who trains?",
    "recruit": "Who makes way for {}?",
}


class Prompt(NamedTuple):
    title: str
    text: str
    options: list[Option]


def new_run(dex: Gen3Dex, seed: str, rank: int) -> RunState:
    if missing := pools.what_is_missing(dex):
        raise RefusedError(f"This server’s data lacks {missing}, so a run can’t start.")
    bag = {pools.BALL: FIRST_BALLS} if pools.BALL in dex.items else {}
    run = RunState(seed=seed, rank=rank, route=draw_route(dex, seed), bag=bag, coins=FIRST_COINS)
    run.offers = offers.draft(dex, run)
    return run


def prompt_of(dex: Gen3Dex, run: RunState) -> Prompt:
    if run.is_over:
        title = "Run cleared!" if run.phase == "cleared" else "The run is over"
        return Prompt(title, f"{wording.progress_of(run)}, with {run.score:,} points.", [])
    if run.pending:
        gift = run.pending[0]
        title = _QUESTIONS[gift.kind].format(wording.title_of(dex, gift))
        return Prompt(title, wording.detail_of(dex, gift), list(owners_for(dex, run)))
    on_offer = list(_offered(dex, run))
    leave = Option("leave", "Move on", partial(_leave, run))
    match run.phase:
        case "draft":
            left = offers.DRAFT_PICKS - len(run.party)
            title = f"Draft {left} more" if run.party else f"Draft {left} Pokémon"
            return Prompt(title, "They evolve as the run goes on.", on_offer)
        case "reward":
            return Prompt("Pick a reward", "", [*on_offer, leave._replace(label="Take none")])
        case "camp":
            return Prompt("A camp", "There is time for one thing.", on_offer)
        case "shop":
            return Prompt("A shop", "Buy all that you can afford.", [*on_offer, leave])
        case "event":
            event = dex.events[run.place.subject]
            return Prompt(event.name, event.text, [*event_options(dex, run), leave])
        case "battle":
            title, text = wording.place_in_words(dex, run, len(run.path) - 1, run.path[-1])
            return Prompt(title, text, [Option("fight", "Fight", lambda: None)])
    return Prompt("Where next?", "", [*_steps(dex, run), *_arrangements(dex, run)])


def choose(dex: Gen3Dex, run: RunState, key: str) -> None:
    """Changes the run in place. Afterwards its phase is `battle` if one is to be fought."""
    if key == GIVE_UP and not run.is_over:
        run.phase, run.offers, run.pending, run.news = "lost", [], [], []
        return
    option = next((each for each in prompt_of(dex, run).options if each.key == key), None)
    if option is None:
        raise RefusedError("That isn’t one of your choices.")
    if option.blocked:
        raise RefusedError(option.blocked)
    run.news = []
    option.apply()


def _offered(dex: Gen3Dex, run: RunState) -> Iterator[Option]:
    for number, gift in enumerate(run.offers):
        yield Option(
            f"take {number}",
            wording.title_of(dex, gift),
            partial(give, dex, run, replace(gift, picked=True)),
            wording.detail_of(dex, gift),
            f"It costs {gift.price} coins." if gift.price > run.coins else "",
            gift,
        )


def _leave(run: RunState) -> None:
    run.phase, run.offers = "map", []


def _steps(dex: Gen3Dex, run: RunState) -> Iterator[Option]:
    for lane in run.place.exits if run.path else range(LANES):
        name, detail = wording.place_in_words(dex, run, len(run.path), lane)
        yield Option(f"go {lane}", name, partial(_go, dex, run, lane), detail, lane=lane)


def _go(dex: Gen3Dex, run: RunState, lane: int) -> None:
    run.path.append(lane)
    match kind := run.place.kind:
        case "shop" | "camp" | "event":
            run.phase = kind
            run.marks.append("visited")
            if kind != "event":
                run.offers = offers.wares(dex, run) if kind == "shop" else offers.camp(run)
        case _:
            run.phase = "battle"


def _arrangements(dex: Gen3Dex, run: RunState) -> Iterator[Option]:
    def lead(slot: int) -> None:
        run.party.insert(0, run.party.pop(slot))

    def take_item(slot: int, item: str) -> None:
        run.party[slot] = replace(run.party[slot], item=None)
        run.pending.append(Gift("item", item))

    for slot, member in enumerate(run.party):
        if slot and member.hp != 0:
            yield Option(f"lead {slot}", "Lead", partial(lead, slot), slot=slot)
        if member.item:
            label = f"Pass on {dex.items[member.item].name}"
            yield Option(f"pass {slot}", label, partial(take_item, slot, member.item), slot=slot)
