"""An owner who has one of everything, and the address of every route that leads to it."""

import re

from django.conf import settings
from django.urls import URLResolver

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Format
from battles.models import Battle, Decision, Seat
from battles.puzzles.progress import puzzles
from battles.runs.services import start_daily
from battles.session import play
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.teams.rentals import read_rentals
from tests.support.players import answer, duel, make_trainer
from tests.support.runs import drafted
from tests.support.teams import build_team
from tests.support.tournaments import open_event
from trainers.accounts.bots import create_bot
from trainers.collection import deck
from trainers.inventory import bag
from trainers.models import Account, KeptSave, Trainer
from trainers.saves import check_save, uploads, write_save

NOT_THE_OWNERS = {"lobby.Block.blocked", "lobby.Challenge.target", "battles.Presence.trainer"}
"""Rows that point at a player, but which others may make, or which come from just looking."""


def routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


class Stage:
    def __init__(self, *, fighting):
        self.event = open_event(people=1)
        self.owner, friend = self.event.host, make_trainer("Daisy")
        self.other = make_trainer("Giovanni")
        self.account_id = self.owner.account_id
        dex = current_dex("gen3")
        deck.welcome(dex, self.owner, deck.battle_team(dex, self.owner, healed=True)[0])
        bag.add(self.owner, "potion")
        Trainer.objects.filter(pk=self.owner.pk).update(money=5000)
        replaced = self.owner.kept_saves.create(
            kind=KeptSave.Kind.REPLACED, text=write_save(self.owner)
        )
        player = entering.join(self.event, self.owner)
        challenge = challenges.send(self.owner, Format.objects.get(slug="raised"), target=friend)
        run = drafted(start_daily(self.owner))
        self.battle = duel(self.owner, friend, private=True)
        if not fighting:
            answer(self.battle, 1, play.FORFEIT)
        self.values = {
            "battle_id": self.battle.pk,
            "bot_id": create_bot(self.owner.account, "Sparky")[0].pk,
            "challenge code": challenge.pk,
            "code": self.event.pk,
            "kept_id": uploads.hold(self.owner, check_save(write_save(self.owner).encode())),
            "recover kept_id": replaced.pk,
            "match_id": 1,
            "number": 0,
            "player_id": player.pk,
            "pokemon_id": deck.deck_of(self.owner)[0].pk,
            "pose": "front",
            "puzzle_id": next(iter(puzzles())),
            "run_id": run.pk,
            "section": "moves",
            "sheet": "standings",
            "slot": 0,
            "team_id": build_team(self.owner.account).pk,
            "token": "wrong",
            "trainer_id": self.owner.pk,
            "uidb64": "MQ",
            "view": "desk",
            "world": "gen3",
            "slug": "potion",
            "abilities slug": "levitate",
            "ladder slug": "raised",
            "moves slug": "tackle",
            "opponent slug": "brock",
            "pictures slug": "mew",
            "rentals slug": read_rentals(dex, settings.FIXTURES_DIR)[0].slug,
            "species slug": "mew",
        }

    def address(self, route, **instead):
        """`instead` gives the value for every parameter of a type, such as `int`."""

        def value(parameter):
            kind, name = parameter.groups()
            keys = [*(f"{segment} {name}" for segment in route.split("/")), name]
            known = [self.values[key] for key in keys if key in self.values]
            assert known, f"{route} is new: give Stage.values something of the owner's for {name}."
            return str(instead.get(kind, known[0]))

        return "/" + re.sub(r"<(\w+):(\w+)>", value, route)

    def belongings(self):
        """Every row that would go with the account, and the owner's battle and event."""
        rows = dict(_with_dependants(Account.objects.filter(pk=self.account_id), "account"))
        for model in (Battle, Decision, Seat):
            own = model.objects.filter(**{"pk" if model is Battle else "battle": self.battle.pk})
            rows[model.__name__] = list(own.values())
        # Anyone may enter an event, which counts as a revision of it.
        events = Tournament.objects.filter(pk=self.event.pk).values()
        rows["event"] = [{**event, "revision": 0} for event in events]
        entrants = self.event.players.exclude(trainer=self.other)
        rows["entrants"] = list(entrants.values())
        return rows


def _with_dependants(rows, label):
    yield label, (found := list(rows.order_by("pk").values()))
    for relation in rows.model._meta.get_fields(include_hidden=True) if found else ():
        if relation.auto_created and not relation.concrete and not relation.many_to_many:
            link = str(relation.field)
            if relation.on_delete.__name__ == "CASCADE" and link not in NOT_THE_OWNERS:
                pointing = {f"{relation.field.name}__in": rows}
                dependants = relation.related_model._base_manager.filter(**pointing)
                yield from _with_dependants(dependants, f"{label} < {link}")
