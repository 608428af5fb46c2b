"""What an item can do when held."""


def _flavoured(stat: str) -> str:
    return (
        "At half HP or less, the holder eats it and regains 1/8 of its HP; "
        f"it is confused if its nature lowers {stat}."
    )


HELD_EFFECTS = {
    "bitter_heal": _flavoured("Sp. Def"),
    "bright_powder": "Moves against the holder are 10% less accurate.",
    "choice_band": "The holder’s Attack is 50% higher, but it can only repeat its first move.",
    "cure": "A holder uses it as soon as it needs the cure.",
    "deep_sea_scale": "Doubles the Sp. Def of a Clamperl that holds it.",
    "deep_sea_tooth": "Doubles the Sp. Atk of a Clamperl that holds it.",
    "dry_heal": _flavoured("Sp. Atk"),
    "focus_band": "One time in ten, the holder survives a knockout blow with 1 HP.",
    "heal": "A holder eats it at half HP or less.",
    "kings_rock": "Most of the holder’s attacks gain a 10% chance to cause flinching.",
    "lax_incense": "Moves against the holder are 5% less accurate.",
    "leftovers": "The holder regains 1/16 of its HP each turn.",
    "light_ball": "Doubles the Sp. Atk of a Pikachu that holds it.",
    "lucky_punch": "A Chansey that holds it lands critical hits much more often.",
    "macho_brace": "Halves the holder’s Speed.",
    "mail": "Trick cannot swap it.",
    "metal_powder": "Doubles the Defence of a Ditto that holds it, until it transforms.",
    "pinch_critical": "At a quarter of its HP or less, the holder eats it for more critical hits.",
    "pinch_random_stat": (
        "At a quarter of its HP or less, the holder eats it to raise a random stat sharply."
    ),
    "pinch_stat": "At a quarter of its HP or less, the holder eats it to raise one stat.",
    "quick_claw": "One turn in five, the holder moves as if it were the faster.",
    "restore_pp": "A holder eats it when a move runs out.",
    "scope_lens": "The holder lands critical hits more often.",
    "shell_bell": "The holder regains 1/8 of the damage that it does.",
    "slight_type_boost": "The holder’s attacks of one type are 5% stronger.",
    "soul_dew": "A Latias or Latios that holds it has 50% more Sp. Atk and Sp. Def.",
    "sour_heal": _flavoured("Defence"),
    "spicy_heal": _flavoured("Attack"),
    "stick": "A Farfetch’d that holds it lands critical hits much more often.",
    "sweet_heal": _flavoured("Speed"),
    "thick_club": "Doubles the Attack of a Cubone or Marowak that holds it.",
    "type_boost": "The holder’s attacks of one type are 10% stronger.",
    "white_herb": "The holder uses it up to restore its lowered stats.",
}
