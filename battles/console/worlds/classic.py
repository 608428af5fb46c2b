from battles.console.worlds.base import COMPANY, ConsoleMenus

MENUS = ConsoleMenus(
    welcome=(
        "Ah, a visitor! Come in, and mind the cables. I am the professor here.",
        "I have studied Pokémon for forty years, and they still surprise me daily.",
        "Three of them are waiting for a trainer, and I think you will do nicely.",
        "Raise yours well, and one day you may even beat Brock, our gym leader.",
    ),
    starter_question="Which of the three will you take?",
    send_off="A fine pair you make, {name}. Train first: Brock is no beginner!",
    menu={"Stats": "stats", "Train": "roamer", "Leader": "leaders", "Exit": "leave"},
    extras={**COMPANY, "Save": "save"},
    praise={
        "brock": "Well done, {name}! You have beaten Brock and won the game. "
        "You can go on training for as long as you like."
    },
    goodbye="Goodbye, {name}, and thank you for playing!",
)
