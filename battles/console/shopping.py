"""The shop, the bag and the centre."""

from functools import partial

from battles.console import menus, raising
from battles.console.drawing import card, explained, grid, note, summary_cells
from battles.console.menus import Action, Entry
from battles.console.sitting import Sitting
from trainers import bag as bag_service
from trainers import deck, items
from trainers import shop as shop_service
from trainers.bag import Article


def shop(sitting: Sitting) -> None:
    terminal = sitting.terminal
    while True:
        terminal.heading(f"Shop · you have {sitting.balance}")
        wares = shop_service.wares(sitting.trainer)
        pockets = dict.fromkeys(ware.article.pocket for ware in wares)
        if len(pockets) == 1:
            entries = _wares(sitting, next(iter(pockets)))
        else:
            entries = [Entry(pocket, partial(_shelf, sitting, pocket)) for pocket in pockets]
        entries.append(Entry("Sell", partial(_sell, sitting)))
        if not menus.offer(terminal, "What will it be?", entries):
            return


def bag(sitting: Sitting) -> None:
    terminal = sitting.terminal
    while contents := bag_service.contents(sitting.trainer):
        terminal.heading("Your bag")
        entries: list[Entry[Action]] = [
            Entry(each.name, partial(_take_out, sitting, each), [f"×{n}", note(each.description)])
            for each, n in contents
        ]
        if not menus.offer(terminal, "Which item?", entries):
            return
    terminal.say("Your bag is empty.")


def centre(sitting: Sitting) -> None:
    sitting.call(deck.heal)
    dex, healed = sitting.dex, deck.deck_summaries(sitting.trainer)
    rows = grid([each.pokemon.name, *summary_cells(dex, each)] for each in healed)
    sitting.terminal.show("", card("Centre", rows, footer="All healed, free of charge"))


def _shelf(sitting: Sitting, pocket: str) -> None:
    sitting.terminal.heading(f"{pocket} · you have {sitting.balance}")
    menus.offer(sitting.terminal, "Buy what?", _wares(sitting, pocket))


def _wares(sitting: Sitting, pocket: str) -> list[Entry[Action]]:
    wares = sorted(shop_service.wares(sitting.trainer), key=lambda ware: bool(ware.obstacle))
    return [
        Entry(
            article.name,
            partial(_buy, sitting, article),
            [
                sitting.upbringing.money(article.price),
                f"own {owned}",
                explained(obstacle.rstrip("."), article.description),
            ],
            obstacle,
        )
        for article, owned, obstacle in wares
        if article.pocket == pocket
    ]


def _buy(sitting: Sitting, article: Article) -> None:
    if quantity := menus.ask_number(sitting.terminal, "How many?", default=1):
        sitting.do(shop_service.buy, item=article.slug, quantity=quantity)


def _sell(sitting: Sitting) -> None:
    terminal, money = sitting.terminal, sitting.upbringing.money
    entries = [
        Entry(article.name, article.slug, [f"×{count}", f"{money(article.selling_price)} each"])
        for article, count in bag_service.contents(sitting.trainer)
    ]
    if not entries:
        terminal.say("You have nothing to sell.")
    elif (item := menus.pick(terminal, "Sell what?", entries)) and (
        quantity := menus.ask_number(terminal, "How many?", default=1)
    ):
        sitting.do(shop_service.sell, item=item, quantity=quantity)


def _take_out(sitting: Sitting, article: Article) -> None:
    ways: list[Entry[Action]] = []
    if article.usable:
        ways.append(Entry("Use", partial(_use, sitting, article)))
    if article.holdable:
        ways.append(Entry("Give", partial(_give, sitting, article)))
    if not ways:
        sitting.terminal.say(f"{article.name} is of no use here.")
    elif ways[1:]:
        menus.offer(sitting.terminal, article.name, ways)
    else:
        ways[0].value()


def _use(sitting: Sitting, article: Article) -> None:
    dex = sitting.dex
    entries = [
        Entry(each.pokemon.name, (each.pokemon, use), summary_cells(dex, each), use.obstacle)
        for each, use in items.targets(sitting.trainer, article.slug)
    ]
    if (target := menus.pick(sitting.terminal, f"Use {article.name} on whom?", entries)) is None:
        return
    (pokemon, use), move = target, None
    if use.moves and (move := raising.pick_move(sitting, use.question, use.moves)) is None:
        return
    sitting.do(
        items.use_item,
        item=article.slug,
        pokemon_id=pokemon.pk,
        move=move.slug if move else "",
        random=sitting.random,
    )
    raising.answer_questions(sitting)


def _give(sitting: Sitting, article: Article) -> None:
    entries = [
        Entry(each.pokemon.name, each.pokemon.pk, [note(f"Holds {each.held or 'nothing'}")])
        for each in deck.deck_summaries(sitting.trainer)
    ]
    if pokemon_id := menus.pick(sitting.terminal, f"Give {article.name} to whom?", entries):
        sitting.do(items.give_item, item=article.slug, pokemon_id=pokemon_id)
