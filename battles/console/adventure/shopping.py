"""The shop, the bag and the centre."""

from functools import partial

from battles.console.adventure import raising
from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import card, explained, grid, note, summary_cells
from battles.console.ui.menus import Action, Entry
from trainers.collection import deck, items
from trainers.inventory import bag as bag_service
from trainers.inventory import shop as shop_service
from trainers.inventory.bag import ItemListing


def shop(session: ConsoleSession) -> None:
    terminal = session.terminal
    while True:
        terminal.heading(f"Shop · you have {session.balance}")
        wares = shop_service.wares(session.trainer)
        pockets = dict.fromkeys(ware.article.pocket for ware in wares)
        if len(pockets) == 1:
            entries = _wares(session, next(iter(pockets)))
        else:
            entries = [Entry(pocket, partial(_shelf, session, pocket)) for pocket in pockets]
        entries.append(Entry("Sell", partial(_sell, session)))
        if not menus.offer(terminal, "What will it be?", entries):
            return


def bag(session: ConsoleSession) -> None:
    terminal = session.terminal
    while contents := bag_service.contents(session.trainer):
        terminal.heading("Your bag")
        entries: list[Entry[Action]] = [
            Entry(each.name, partial(_take_out, session, each), [f"×{n}", note(each.description)])
            for each, n in contents
        ]
        if not menus.offer(terminal, "Which item?", entries):
            return
    terminal.say("Your bag is empty.")


def centre(session: ConsoleSession) -> None:
    session.call(deck.heal)
    dex, healed = session.dex, deck.deck_summaries(session.trainer)
    rows = grid([each.pokemon.name, *summary_cells(dex, each)] for each in healed)
    session.terminal.show("", card("Centre", rows, footer="All healed, free of charge"))


def _shelf(session: ConsoleSession, pocket: str) -> None:
    session.terminal.heading(f"{pocket} · you have {session.balance}")
    menus.offer(session.terminal, "Buy what?", _wares(session, pocket))


def _wares(session: ConsoleSession, pocket: str) -> list[Entry[Action]]:
    wares = sorted(shop_service.wares(session.trainer), key=lambda ware: bool(ware.obstacle))
    return [
        Entry(
            article.name,
            partial(_buy, session, article),
            [
                session.ownership.money(article.price),
                f"own {owned}",
                explained(obstacle.rstrip("."), article.description),
            ],
            obstacle,
        )
        for article, owned, obstacle in wares
        if article.pocket == pocket
    ]


def _buy(session: ConsoleSession, article: ItemListing) -> None:
    if quantity := menus.ask_number(session.terminal, "How many?", default=1):
        session.do(shop_service.buy, item=article.slug, quantity=quantity)


def _sell(session: ConsoleSession) -> None:
    terminal, money = session.terminal, session.ownership.money
    entries = [
        Entry(article.name, article.slug, [f"×{count}", f"{money(article.selling_price)} each"])
        for article, count in bag_service.contents(session.trainer)
    ]
    if not entries:
        terminal.say("You have nothing to sell.")
    elif (item := menus.pick(terminal, "Sell what?", entries)) and (
        quantity := menus.ask_number(terminal, "How many?", default=1)
    ):
        session.do(shop_service.sell, item=item, quantity=quantity)


def _take_out(session: ConsoleSession, article: ItemListing) -> None:
    ways: list[Entry[Action]] = []
    if article.usable:
        ways.append(Entry("Use", partial(_use, session, article)))
    if article.holdable:
        ways.append(Entry("Give", partial(_give, session, article)))
    if not ways:
        session.terminal.say(f"{article.name} is of no use here.")
    elif ways[1:]:
        menus.offer(session.terminal, article.name, ways)
    else:
        ways[0].value()


def _use(session: ConsoleSession, article: ItemListing) -> None:
    dex = session.dex
    entries = [
        Entry(each.pokemon.name, (each.pokemon, use), summary_cells(dex, each), use.obstacle)
        for each, use in items.targets(session.trainer, article.slug)
    ]
    if (target := menus.pick(session.terminal, f"Use {article.name} on whom?", entries)) is None:
        return
    (pokemon, use), move = target, None
    if use.moves and (move := raising.pick_move(session, use.question, use.moves)) is None:
        return
    session.do(
        items.use_item,
        item=article.slug,
        pokemon_id=pokemon.pk,
        move=move.slug if move else "",
        random=session.random,
    )
    raising.answer_questions(session)


def _give(session: ConsoleSession, article: ItemListing) -> None:
    entries = [
        Entry(each.pokemon.name, each.pokemon.pk, [note(f"Holds {each.held or 'nothing'}")])
        for each in deck.deck_summaries(session.trainer)
    ]
    if pokemon_id := menus.pick(session.terminal, f"Give {article.name} to whom?", entries):
        session.do(items.give_item, item=article.slug, pokemon_id=pokemon_id)
