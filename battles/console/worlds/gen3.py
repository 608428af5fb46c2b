from battles.console.worlds.base import COMPANY, ConsoleMenus

MENUS = ConsoleMenus(
    welcome=(
        "Eight gyms, the Elite Four and a Champion lie ahead,",
        "and every road there runs through tall grass.",
    ),
    starter_question="Who will be your first Pokémon?",
    send_off="Off you go, {name}! Train in the wild, then take on the first gym.",
    menu={
        "Wild": "wild",
        "Trainers": "roamer",
        "Gyms": "leaders",
        "Centre": "centre",
        "Shop": "shop",
        "Bag": "bag",
        "Deck": "deck",
        "Box": "box",
        "Pokédex": "pokedex",
        **COMPANY,
        "Save": "save",
        "Leave": "leave",
    },
    extras={"Daily Run": "runs", "Puzzles": "puzzles", "Teams": "teams"},
)
