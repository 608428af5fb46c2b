"""How Gen 3's events read in the log. `wording` explains the placeholders and the variants."""

from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

_MOVING = {
    "enter:cause": "{who} was dragged out!",
    "form": "",
    "form:cause": "{who} changed with the weather, through its {cause}!",
    "trapped": "{who} can’t escape: {other} has {cause}!",
    "chased": "{who} is caught as it turns to leave!",
    "passing_baton": "{who} is passing the baton.",
    "anchored": "{who} is held fast by its roots!",
    "blown_away": "{who} was driven from the battle!",
    "teleported": "{who} teleported away!",
    "recharging": "{who} must recharge!",
    "asleep": "{who} is fast asleep.",
    "frozen": "{who} is frozen solid!",
    "fully_paralysed": "{who} is paralysed and can’t move!",
    "loafing": "{who} is loafing around because of its {cause}.",
    "flinched": "{who} flinched!",
    "confused": "{who} is confused…",
    "in_love": "{who} is in love with {other}…",
    "immobilised": "{who} is too lovestruck to move!",
    "move_disabled": "{who} can’t use {what}: it is disabled!",
    "move_taunted": "{who} can’t use {what} after the taunt!",
    "move_sealed": "{who} can’t use {what}: Imprison has sealed it!",
    "move_prevented": "{who} stopped {what} with its {cause}!",
    "no_pp": "{who} has no PP left for {what}!",
    "focusing": "{who} is gathering its focus…",
    "lost_focus": "{who} lost its focus!",
    "charging": "{who} is building up to {what}!",
    "airborne": "{who} rose high into the air!",
    "underground": "{who} dug into the ground!",
    "underwater": "{who} dived out of sight!",
    "biding": "{who} is biding its time…",
    "bide_released": "{who} let it all out!",
    "uproar_began": "{who} started an uproar!",
    "uproar_continues": "{who} keeps up the uproar.",
    "uproar_ended": "{who} quietened down.",
}

_HEALTH = {
    "damage": "{who} lost {amount}% of its HP.",
    "spent": "",
    "hurt": "{who} was hurt by {cause}.",
    "recoil": "{who} was hurt by the recoil.",
    "crashed": "{who} overshot and crashed!",
    "hurt_itself": "{who} hurt itself in its confusion!",
    "taken_down": "{who} was taken down by Destiny Bond!",
    "brn_damage": "{who} was hurt by its burn.",
    "psn_damage": "{who} was hurt by poison.",
    "sapped": "{who} had its health sapped by Leech Seed.",
    "nightmare_damage": "{who} is suffering from a nightmare.",
    "curse_damage": "{who} is suffering from the curse.",
    "spikes_damage": "{who} was hurt by the spikes!",
    "sand_damage": "{who} was stung by the sandstorm.",
    "hail_damage": "{who} was struck by the hail.",
    "healed": "{who} regained HP.",
    "healed:cause": "{who} regained HP with its {cause}.",
    "drained": "{who} drained some of that HP.",
    "roots_fed": "{who} drew nourishment through its roots.",
    "wish_granted": "The wish came true, and {who} regained HP!",
    "pain_shared": "The two shared their pain!",
    "revived": "{who} was revived!",
    "hp_full": "{who} is already at full HP.",
    "endured": "{who} endured the hit!",
    "endured:cause": "{who} hung on with its {cause}!",
    "hit_once": "It hit once.",
    "hit_count": "It hit {amount} times!",
    "one_hit_ko": "A one-hit knockout!",
    "magnitude": "Magnitude {amount}!",
    "foresaw": "{who} foresaw an attack…",
    "foreseen_landed": "{what} comes down on {who}!",
}

_BEGUN = {
    "brn": "{who} was burned",
    "frz": "{who} was frozen solid",
    "par": "{who} was paralysed",
    "psn": "{who} was poisoned",
    "tox": "{who} was badly poisoned",
    "slp": "{who} fell asleep",
    "confusion": "{who} became confused",
    "attraction": "{who} fell in love",
}
_ENDED = {
    "brn": "{who} recovered from its burn",
    "frz": "{who} thawed out",
    "par": "{who} recovered from its paralysis",
    "psn": "{who} recovered from its poisoning",
    "tox": "{who} recovered from its poisoning",
    "slp": "{who} woke up",
    "confusion": "{who} came to its senses",
    "attraction": "{who} fell out of love",
}
_STAGES = {
    "stat_rose": "{who}’s {what} rose",
    "stat_rose_sharply": "{who}’s {what} rose sharply",
    "stat_fell": "{who}’s {what} fell",
    "stat_fell_sharply": "{who}’s {what} fell sharply",
}
_WITH_OR_WITHOUT_A_CAUSE = {
    kind + variant: line + ending
    for kind, line in (
        _BEGUN | _STAGES | {f"{c}_ended": line for c, line in _ENDED.items()}
    ).items()
    for variant, ending in (("", "!"), (":cause", " because of {cause}!"))
}

_REFUSALS = {
    "protected": "{who} protected itself!",
    "ability_protects": "{who} is unaffected, thanks to its {cause}!",
    "safeguard_protects": "{who} is shielded by Safeguard!",
    "mist_protects": "{who} is shielded by the mist!",
    "stat_guarded": "{who}’s {cause} keeps its {what} from falling!",
    "stat_highest": "{who}’s {what} can go no higher!",
    "stat_lowest": "{who}’s {what} can go no lower!",
    "already_ill": "{who} is already {what}.",
    "already_confused": "{who} is already confused.",
    "uproar_prevents_sleep": "{who} can’t sleep in this uproar!",
    "sleep_clause": "Sleep Clause keeps {who} awake.",
    "freeze_clause": "Freeze Clause keeps {who} from freezing.",
    "substitute_exists": "{who} already has a substitute.",
    "too_weak": "{who} is too weak to make a substitute!",
    "nothing": "Nothing happened.",
    "no_partner": "But {who} has no partner to help.",
}

_EFFECTS = {
    "protect": "{who} is on its guard!",
    "endure": "{who} braced itself!",
    "magic_coat": "{who} wrapped itself in a Magic Coat!",
    "bounced": "{who} bounced {what} back!",
    "snatch": "{who} is waiting for a move to steal…",
    "snatched": "{who} snatched the move!",
    "substitute_made": "{who} made a substitute!",
    "substitute_hit": "The substitute took the hit for {who}.",
    "substitute_broke": "{who}’s substitute broke!",
    "belly_drum": "{who} gave up half its HP, and its Attack rose to the limit!",
    "destiny_bond": "{who} means to take its foe down with it!",
    "grudge": "{who} is nursing a grudge!",
    "grudge_struck": "{who}’s {what} lost all its PP to the grudge!",
    "focused": "{who} is fired up!",
    "charged": "{who} is charged with electricity!",
    "stockpiled": "{who}’s stockpile is at {amount}!",
    "rooted": "{who} put down roots!",
    "wished": "{who} made a wish.",
    "team_cured": "Relief spread through {team}!",
    "seeded": "{who} was seeded!",
    "nightmare": "{who} sank into a nightmare!",
    "cursed": "{who} was cursed, at the cost of {other}’s HP!",
    "drowsy": "{who} grew drowsy…",
    "perish_song": "{who} heard the song, and will faint in three turns!",
    "perish_count": "{who}’s perish count fell to {amount}.",
    "identified": "{who} was identified!",
    "took_aim": "{who} took aim at {other}!",
    "cornered": "{who} can no longer escape!",
    "bound": "{who} was trapped by {what}!",
    "freed": "{who} is free of {what}.",
    "disabled": "{who}’s {what} was disabled!",
    "disable_ended": "{who}’s move is no longer disabled.",
    "encored": "{who} must give an encore!",
    "encore_ended": "{who}’s encore is over.",
    "spited": "{who}’s {what} lost {amount} PP!",
    "taunted": "{who} fell for the taunt!",
    "taunt_ended": "{who} shook off the taunt.",
    "tormented": "{who} is being tormented!",
    "imprisoning": "{who} sealed the moves that it shares with its foe!",
    "transformed": "{who} transformed into {other}!",
    "mimicked": "{who} copied {what}!",
    "sketched": "{who} sketched {what}!",
    "psyched_up": "{who} copied {other}’s stat stages!",
    "type_changed": "{who} took the {what} type!",
    "type_changed:cause": "{who} took the {what} type through its {cause}!",
    "coins": "Coins scattered everywhere!",
}

_ABILITIES_AND_ITEMS = {
    "intimidated": "{who} glares at {other} with its {cause}!",
    "flash_fire": "{who}’s {cause} fed on the flames!",
    "ability_copied": "{who} copied {other}’s {what}!",
    "ability_copied:cause": "{who} copied {other}’s {what} with its {cause}!",
    "swapped_abilities": "{who} swapped abilities with {other}!",
    "swapped_items": "{who} swapped items with {other}!",
    "obtained": "{who} now has {what}.",
    "stole": "{who} stole {other}’s {what}!",
    "knocked_off": "{who}’s {what} was knocked away!",
    "ate": "{who} ate its {what}!",
    "pp_restored": "{who} restored the PP of {what} with its {cause}!",
    "pp_refilled": "{who} regained PP.",
    "stages_restored": "{who} restored its stats with its {cause}!",
}

_FIELD = {
    "rain_began": "It started to rain!",
    "rain_began:cause": "{who}’s {cause} made it rain!",
    "rain_continues": "The rain keeps falling.",
    "rain_ended": "The rain stopped.",
    "sun_began": "The sunlight grew harsh!",
    "sun_began:cause": "{who}’s {cause} made the sunlight harsh!",
    "sun_continues": "The sun beats down.",
    "sun_ended": "The sunlight faded.",
    "sand_began": "A sandstorm blew up!",
    "sand_began:cause": "{who}’s {cause} blew up a sandstorm!",
    "sand_continues": "The sandstorm rages.",
    "sand_ended": "The sandstorm died down.",
    "hail_began": "It started to hail!",
    "hail_continues": "The hail keeps falling.",
    "hail_ended": "The hail stopped.",
    "dampened": "{what} attacks were weakened!",
    "hazed": "All stat changes were wiped away!",
    "reflect_began": "Reflect now shields {team} from physical attacks!",
    "reflect_ended": "{team} lost its Reflect.",
    "reflect_ended:cause": "{cause} shattered the Reflect of {team}!",
    "light_screen_began": "Light Screen now shields {team} from special attacks!",
    "light_screen_ended": "{team} lost its Light Screen.",
    "light_screen_ended:cause": "{cause} shattered the Light Screen of {team}!",
    "mist_began": "A mist closed around {team}!",
    "mist_ended": "The mist around {team} lifted.",
    "safeguard_began": "Safeguard now shields {team}!",
    "safeguard_ended": "{team} lost its Safeguard.",
    "spikes_laid": "Spikes were scattered around {team}!",
    "spikes_cleared": "{who} swept the spikes away!",
}

LINES = (
    _MOVING
    | _HEALTH
    | _WITH_OR_WITHOUT_A_CAUSE
    | _REFUSALS
    | _EFFECTS
    | _ABILITIES_AND_ITEMS
    | _FIELD
)
CALLOUTS = {
    "stat_rose": "{what} ▲",
    "stat_rose_sharply": "{what} ▲▲",
    "stat_fell": "{what} ▼",
    "stat_fell_sharply": "{what} ▼▼",
    "confusion": "Confused",
    "attraction": "In love",
}
STATUSES = STATUS_WORDS | {f"{status}_ended": "" for status in STATUS_WORDS}
