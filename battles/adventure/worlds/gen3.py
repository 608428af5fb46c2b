from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from battles.adventure.worlds.base import AdventureRules, Earnings, Fight, Team
from battles.engine.contract import Condition
from common.errors import RefusedError
from pokedex.dex.growth import Stats
from pokedex.dex.records import Area, Opponent
from pokedex.models import Move
from pokedex.worlds.gen3.generation import encounters
from pokedex.worlds.gen3.generation.untrained import latest_moves
from pokedex.worlds.gen3.growth.raising import experience_share
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet
from trainers.collection.experience import Share
from trainers.models import Pokemon
from trainers.worlds import movesets
from trainers.worlds.base import BattleForm, as_form


class Gen3Adventure(AdventureRules):
    world = "gen3"
    heals_after_loss = True

    def wild_foe(self, dex: Gen3Dex, deck: Team, area: Area | None, random: Random) -> BattleForm:
        if area is None:
            raise RefusedError("This server has no wild areas.")
        return as_form(encounters.wild_pokemon(dex, area, random))

    def team_of(self, dex: Gen3Dex, opponent: Opponent, random: Random) -> list[BattleForm]:
        return [as_form(encounters.trained_pokemon(dex, each, random)) for each in opponent.team]

    def roaming_team(
        self, dex: Gen3Dex, deck: Team, badges: int, random: Random
    ) -> list[BattleForm]:
        team = encounters.roaming_team(dex, [form["level"] for form in deck], badges, random)
        return [as_form(encounters.trained_pokemon(dex, each, random)) for each in team]

    def earnings(self, fight: Fight) -> Earnings:
        shares = {}
        for slot, condition in enumerate(fight.own.team):
            experience, efforts = 0, []
            for knockout in fight.own.knockouts:
                foe = fight.foes[knockout.slot]
                species = fight.dex.species[foe["species"]]
                faced = condition.hp > 0 and slot in knockout.faced_by
                experience += experience_share(species, foe["level"], wild=fight.wild, faced=faced)
                if faced:
                    efforts.append(species.effort.values())
            if fight.own.knockouts:
                shares[slot] = Share(experience, Stats(*map(sum, zip(*efforts, strict=True))))
        return Earnings(shares, fight.own.money_found)

    def carry_over(self, dex: Gen3Dex, pokemon: Pokemon, condition: Condition) -> None:
        for old, new in condition.learned.items():
            known = movesets.known_slugs(pokemon)
            exists = Move.objects.filter(world=self.world, slug=new).exists()
            if exists and old in known and new not in known:
                movesets.teach(pokemon, new, forget=old)
        for move in pokemon.moves.all():
            slug = move.move.slug
            used = dex.moves[slug].pp - condition.pp[slug] if slug in condition.pp else move.pp_used
            if used != move.pp_used:
                move.pp_used = max(0, used)
                move.save(update_fields=["pp_used"])
        pokemon.hp = condition.hp
        pokemon.save(update_fields=["hp"])
        details = pokemon.gen3
        details.status = (condition.status or "") if condition.hp else ""
        if condition.item is None:
            details.item = None
        details.save(update_fields=["status", "item"])

    def captive(self, dex: Gen3Dex, form: Mapping[str, Any], condition: Condition) -> BattleForm:
        wild = msgspec.convert(form, PokemonSet)
        own = (condition.learned.get(slug, slug) for slug in wild.moves)
        moves = tuple(slug for slug in dict.fromkeys(own) if slug in dex.moves)
        kept = replace(
            wild,
            moves=moves or latest_moves(dex.species[wild.species], wild.level),
            nature=wild.nature if wild.nature in dex.natures else "hardy",
            hp=condition.hp,
            pp=dict(condition.pp),
        )
        return {**as_form(kept), "status": condition.status}


ADVENTURE = Gen3Adventure()
