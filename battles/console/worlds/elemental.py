from battles.console.worlds.base import COMPANY, ConsoleMenus

MENUS = ConsoleMenus(
    welcome=(
        "Air, Water, Fire and Earth: each has the better of one, and yields to another.",
        "You fight with a deck of three, and every skill costs energy.",
    ),
    starter_question="Who joins your deck?",
    send_off="Your deck is ready, {name}. Weaken a wild Pokémon, and you can capture it.",
    menu={
        "Wild": "wild",
        "Deck": "deck",
        "Box": "box",
        "Pokédex": "pokedex",
        **COMPANY,
        "Save": "save",
        "Leave": "leave",
    },
)
