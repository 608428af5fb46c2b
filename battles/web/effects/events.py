"""The effect of each kind of event, in every world: a name, and perhaps what it is done with."""

_STATUSES = ("brn", "frz", "par", "psn", "tox", "slp", "confusion", "attraction")
_SCREENS = ("reflect", "light_screen", "safeguard", "mist")
_WEATHERS = ("rain", "sun", "sand", "hail")

_KINDS_BY_EFFECT = {
    # Coming and going
    "turn": "turn",
    "enter": "enter",
    "leave": "leave",
    "form": "form",
    "faint": "faint",
    "flee": "fled teleported blown_away",
    "throw": "throw",
    "caught": "caught",
    "broke_free": "broke_free",
    "win": "win",
    "curtain": "draw abandoned turn_limit forfeit timeout",
    "bench": "reserve_faint revived",
    # A move, and how it lands
    "move": "move",
    "hit": "damage",
    "emphasis": "critical super_effective resisted one_hit_ko",
    "tally": "hit_once hit_count magnitude perish_count stockpiled",
    "dodge": "miss",
    "shrug": "immune harmless ability_protects stat_guarded endured sleep_clause freeze_clause",
    "guard": "protect protected endure magic_coat bounced safeguard_protects mist_protects",
    "fizzle": (
        "fail nothing no_effect no_partner no_pp hp_full too_weak substitute_exists already_ill "
        "already_confused stat_highest stat_lowest stat_floor lost_focus loafing recharging pass "
        "uproar_prevents_sleep stand_in no_target"
    ),
    "struggle": (
        "flinched trapped cornered anchored cannot_flee chased move_disabled move_taunted "
        "move_sealed move_prevented"
    ),
    "charge": "charging focusing biding foresaw focused snatch passing_baton",
    "charge electric": "charged energy energy_begins",
    "charge fire": "flash_fire",
    # Health
    "hurt normal": "hurt recoil crashed spent pain_shared bide_released",
    "hurt confusion": "hurt_itself",
    "hurt brn": "brn_damage burn_damage",
    "hurt psn": "psn_damage poison_damage",
    "hurt ghost": "taken_down nightmare_damage curse_damage",
    "hurt steel": "spikes_damage sprung",
    "hurt ground": "sand_damage",
    "hurt ice": "hail_damage",
    "hurt psychic": "foreseen_landed",
    "sap": "sapped",
    "heal": "healed heal drained roots_fed wish_granted team_cured pp_restored pp_refilled",
    "item": "item_used ate obtained",
    # Stats
    "rise": "stat_rose stat_rose_sharply stat_up belly_drum psyched_up level_up",
    "fall": "stat_fell stat_fell_sharply stat_down",
    "clear": (
        "hazed stages_restored disable_ended encore_ended taunt_ended uproar_ended energy_ends"
    ),
    # What stays on the field: `mark` puts it there, and `show` only calls it to mind
    "mark brn": "burn_begins",
    "mark psn": "poison_begins",
    "mark frz": "freeze_begins",
    "mark life": "life_begins",
    "mark resistance": "resistance_begins",
    "mark leech_seed": "seeded",
    "mark ingrain": "rooted",
    "mark curse": "cursed",
    "mark nightmare": "nightmare",
    "mark bound": "bound",
    "mark substitute": "substitute_made",
    "unmark brn": "burn_ends",
    "unmark psn": "poison_ends",
    "unmark frz": "freeze_ends",
    "unmark life": "life_ends",
    "unmark resistance": "resistance_ends",
    "unmark bound": "freed",
    "unmark spikes": "spikes_cleared",
    "decoy": "substitute_hit",
    "decoy broken": "substitute_broke",
    "spikes": "spikes_laid",
    "hide airborne": "airborne",
    "hide underground": "underground",
    "hide underwater": "underwater",
    "show slp": "asleep drowsy",
    "show frz": "frozen",
    "show par": "fully_paralysed",
    "show confusion": "confused",
    "show attraction": "in_love immobilised",
    "show note": "uproar_began uproar_continues perish_song encored",
    "show anger": "taunted tormented intimidated",
    "show ghost": "destiny_bond grudge grudge_struck spited disabled imprisoning",
    "show sparkle": "wished transformed mimicked sketched type_changed ability_copied perk",
    "show fighting": "helping",
    "show coin": "coins",
    "show ground": "dampened laid knocked_off",
    "aim": "identified followed",
    "aim foe": "took_aim",
    "swap": "swapped_abilities swapped_items stole snatched",
}

EFFECTS = {
    **{kind: effect for effect, kinds in _KINDS_BY_EFFECT.items() for kind in kinds.split()},
    **{status: f"mark {status}" for status in _STATUSES},
    **{f"{screen}_began": f"mark {screen}" for screen in _SCREENS},
    **{f"{each}_ended": f"unmark {each}" for each in _STATUSES + _SCREENS},
    **{f"{weather}_began": f"weather {weather}" for weather in _WEATHERS},
    **{f"{weather}_continues": "gust" for weather in _WEATHERS},
    **{f"{weather}_ended": "weather" for weather in _WEATHERS},
}

ACTIONS = {
    "move", "enter", "faint", "item_used", "throw", "caught", "broke_free", "fled", "cannot_flee",
    "teleported", "blown_away", "win", "draw", "abandoned", "turn_limit", "forfeit", "timeout",
    "trapped", "pass", "sprung", "reserve_faint", "foreseen_landed", "asleep", "frozen",
    "fully_paralysed", "flinched", "immobilised", "loafing", "recharging", "biding",
    "bide_released", "hurt_itself", "lost_focus", "no_pp", "move_disabled", "move_taunted",
    "move_sealed", "stand_in",
}  # fmt: skip
"""What each side did, or was kept from doing. A phone's log gives a row to these alone."""
