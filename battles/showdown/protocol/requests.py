"""What a player is asked, and what their answer means."""

from collections.abc import Sequence
from typing import Any

from battles.engine.views import PASS, PLACE_NAMES, Option, PokemonView, View, parts_of
from battles.showdown.protocol.log import Log
from battles.showdown.protocol.names import as_field, condition_of, details_of, id_of
from battles.showdown.protocol.targets import AIMS, target_of
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, stats_of

_TRAPS = {"arena_trap", "magnet_pull", "shadow_tag"}
_STATS = ("atk", "def", "spa", "spd", "spe")
_SUFFIXED = {"hiddenpower", "return", "frustration"}
_DEFAULTS = ("default", "auto")


class ChoiceError(Exception):
    """Its text follows `[Invalid choice]`."""


class Requests:
    """One player's. Their team is listed in the log's order, and choices count in it."""

    def __init__(self, dex: Gen3Dex, log: Log, side: int, team: Sequence[PokemonSet]) -> None:
        self._dex, self._log, self._side, self._team = dex, log, side, team
        self._fixed = [self._unchanging(slot, each) for slot, each in enumerate(team)]
        self._members: list[tuple[PokemonView | None, dict[str, Any]]] = [(None, {})] * len(team)
        """As last listed. One that stays on the bench keeps its view."""

    def request(self, view: View, player: str, rqid: int) -> dict[str, Any]:
        own = view.sides[self._side]
        out = own.actives
        members = [self._member(slot, own.team[slot], slot in out) for slot in self._log.order]
        side = {"name": player, "id": f"p{self._side + 1}", "pokemon": members}
        if not view.deciding[self._side]:
            return {"wait": True, "side": side, "rqid": rqid}
        positions = range(len(out))
        if not any(each.kind == "move" for each in view.options):
            leaving = [bool(view.choices_at(position)) for position in positions]
            return {"forceSwitch": leaving, "side": side, "rqid": rqid}
        return {"active": [self._active(view, n) for n in positions], "side": side, "rqid": rqid}

    def choice(self, view: View, text: str) -> str:
        """Ours, for `move 2`, `move surf`, `switch 3`, `switch Skarmory` or `default`.

        In doubles there is one for each position, as in `move psychic 2, pass`.
        """
        if not view.options:
            raise ChoiceError("There's nothing to choose")
        if text.strip() in _DEFAULTS:
            return view.choices[0]
        if not view.is_doubles:
            return self._part(view, 0, text)
        given, pairs = [each.strip() for each in text.split(",")], list(map(parts_of, view.choices))
        for position in (0, 1):
            if view.choices_at(position) or given[:1] in ([PASS], *([each] for each in _DEFAULTS)):
                asked = given.pop(0) if given else PASS
                part = asked if asked in (PASS, *_DEFAULTS) else self._part(view, position, asked)
                pairs = [each for each in pairs if asked in _DEFAULTS or each[position] == part]
        if given or not pairs:
            raise ChoiceError(f"These are not one choice for each Pokémon: {as_field(text)[:80]}")
        return ", ".join(pairs[0])

    def _active(self, view: View, position: int) -> dict[str, Any]:
        moves = _moves_of(view, position)
        active: dict[str, Any] = {"moves": [self._move(view, each) for each in moves]}
        switches = [e for e in view.options if (e.kind, e.position) == ("switch", position)]
        is_locked = moves and moves[0].choice == "continue"
        if is_locked or any(each.blocked not in ("", "Fainted") for each in switches):
            active["trapped"] = True
        elif any(not each.blocked for each in switches) and self._may_be_trapped(view):
            active["maybeTrapped"] = True
        return active

    def _part(self, view: View, position: int, text: str) -> str:
        verb, _, what = text.strip().partition(" ")
        if verb == "move":
            return self._chosen_move(view, position, what.strip())
        if verb == "switch":
            return self._chosen_switch(view, position, what.strip())
        raise ChoiceError(f"Unrecognized choice: {as_field(text)[:80]}")

    def _chosen_move(self, view: View, position: int, what: str) -> str:
        if not (moves := _moves_of(view, position)):
            raise ChoiceError("Can't move: You need a switch response")
        unaimed, _, last_word = what.rpartition(" ")
        aim = AIMS.get(last_word) if view.is_doubles and unaimed else None
        if view.is_doubles and unaimed and aim is None and last_word.lstrip("+-").isdecimal():
            raise ChoiceError("Can't move: Invalid target")
        what = what if aim is None else unaimed
        option = {str(number): each for number, each in enumerate(moves, 1)}.get(what)
        if option is None:
            named: dict[str, Option] = {}
            for each in moves:
                shown = self._move(view, each)
                named |= dict.fromkeys((shown["id"], id_of(shown["move"])), each)
            wanted = id_of(what)
            option = named.get("hiddenpower" if wanted.startswith("hiddenpower") else wanted)
        if option is None:
            raise ChoiceError(f"Can't move: Your Pokémon doesn't have a move {as_field(what)[:80]}")
        if option.blocked:
            raise ChoiceError(f"Can't move: {as_field(option.label)} is disabled")
        if not option.aim:
            return option.choice
        if aim is None or aim == 2 * position:
            raise ChoiceError(f"Can't move: {as_field(option.label)} needs a target")
        # One that is aimed at an empty place goes to a foe, as the first way to choose it does.
        aimed = f"move {option.id} {PLACE_NAMES[aim ^ self._side]}"
        return aimed if aimed in view.choices_at(position) else option.choice

    def _chosen_switch(self, view: View, position: int, what: str) -> str:
        own, numbered = view.sides[self._side], enumerate(self._log.order, 1)
        chosen = next((slot for number, slot in numbered if str(number) == what), None)
        if chosen is None and (chosen := self._slots_by_name().get(id_of(what))) is None:
            raise ChoiceError(f"Can't switch: You do not have a Pokémon {as_field(what)[:80]}")
        if chosen in own.actives:
            raise ChoiceError("Can't switch: You can't switch to an active Pokémon")
        switches = (e for e in view.options if (e.kind, e.position) == ("switch", position))
        option = next((each for each in switches if each.slot == chosen), None)
        if option and option.blocked == "Fainted":
            raise ChoiceError("Can't switch: You can't switch to a fainted Pokémon")
        if option is None or option.blocked:
            raise ChoiceError("Can't switch: The active Pokémon is trapped")
        return option.choice

    def _slots_by_name(self) -> dict[str, int]:
        order, species = self._log.order, self._dex.species
        named = {id_of(species[self._team[slot].species].name): slot for slot in reversed(order)}
        return named | {id_of(self._fixed[slot]["ident"][4:]): slot for slot in order}

    def _unchanging(self, slot: int, given: PokemonSet) -> dict[str, Any]:
        species, stats = self._dex.species[given.species], stats_of(self._dex, given).by_id()
        return {
            "ident": self._log.ident(self._side, slot),
            "details": details_of(species, given.level, given.gender, given.shiny),
            "stats": {stat: stats[stat] for stat in _STATS},
            "baseAbility": given.ability or "",
            "pokeball": "pokeball",
        }

    def _member(self, slot: int, pokemon: PokemonView | None, active: bool) -> dict[str, Any]:
        assert pokemon
        assert pokemon.hp
        if self._members[slot][0] is pokemon:
            return self._members[slot][1]
        member = self._fixed[slot] | {
            "condition": condition_of(pokemon.hp.value, pokemon.hp.maximum, pokemon.status_id),
            "active": active,
            "moves": [
                id_of(m.id + self._suffix(slot, pokemon, m.id)) if m.id in _SUFFIXED else m.id
                for m in pokemon.known_moves
            ],
            "item": pokemon.item,
        }
        self._members[slot] = pokemon, member
        return member

    def _move(self, view: View, option: Option) -> dict[str, Any]:
        if option.choice == "continue":
            is_resting = option.label == "Recharge"
            name = "Recharge" if is_resting else as_field(option.label.removeprefix("Continue "))
            return {"move": name, "id": "recharge" if is_resting else option.id}
        move: dict[str, Any] = {"move": as_field(option.label), "id": option.id}
        if option.id in _SUFFIXED:
            own = view.sides[self._side]
            slot = own.actives[option.position]
            move["move"] += self._suffix(slot, own.team[slot], option.id)
        if view.is_doubles:
            move["target"] = target_of(self._dex.moves.get(option.id), is_aimed=bool(option.aim))
        if option.pp is not None:
            move["pp"], move["maxpp"] = option.pp, option.max_pp
        move["disabled"] = bool(option.blocked)
        return move

    def _suffix(self, slot: int, pokemon: PokemonView | None, move: str) -> str:
        """What only the owner knows of a move's type and power."""
        given = self._team[slot]
        if move == "hiddenpower" and pokemon and "transform" not in pokemon.volatiles:
            power = hidden_power_of(given.ivs)
            return f" {power.type.title()} {power.power}"
        if move in ("return", "frustration"):
            feeling = given.happiness if move == "return" else 255 - given.happiness
            return f" {feeling * 2 // 5 or 1}"
        return ""

    def _may_be_trapped(self, view: View) -> bool:
        foes = view.sides[1 - self._side]
        return any(
            self._dex.abilities[slug].effect in _TRAPS
            for foe in (foes.team[slot] for slot in foes.actives)
            if foe and foe.percent and foe.ability is None
            for slug in self._dex.species[foe.species].abilities
        )


def _moves_of(view: View, position: int) -> list[Option]:
    """The first way to choose each. With nothing but Struggle left, that alone is listed."""
    by_id: dict[str, Option] = {}
    for each in view.options:
        if each.kind == "move" and each.position == position:
            by_id.setdefault(each.id, each)
    moves = list(by_id.values())
    return moves[-1:] if moves and moves[-1].id == "struggle" else moves
