from battles.console.worlds.base import COMPANY, ConsoleMenus

MENUS = ConsoleMenus(
    welcome=("Welcome to the land of Supémons, where every win pays in Supcoins.",),
    starter_question="Which Supémon would you like?",
    send_off="It is yours, {name}. Your purse is empty, so try the wild first.",
    menu={
        "Wild": "wild",
        "Shop": "shop",
        "Centre": "centre",
        "Supémons": "deck",
        "Bag": "bag",
        **COMPANY,
        "Save": "save",
        "Leave": "leave",
    },
    stats_on_stage=True,
)
