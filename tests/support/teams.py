"""The bundled Gen 3 Dex, and teams as text."""

import json

import msgspec
from django.conf import settings

from battles.teambuilder.formats import builder_dex
from pokebattle.engine import load_dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import NamedTeam
from pokedex.worlds.gen3.teams.paste import read_paste
from trainers.models import BuiltTeam
from trainers.teams.services import add_teams

RENTAL = "rental:sandandspikes"
TEAM = """\
Sam's Pal (Lanturn) (F) @ Leftovers
Ability: Volt Absorb
Level: 88
Shiny: Yes
Happiness: 70
EVs: 40 HP / 252 SpA / 100 SpD / 116 Spe
Modest Nature
IVs: 2 Atk / 30 SpA
- Surf
- Hidden Power [Grass]
- Thunder Wave

Farfetch'd @ Stick
Ability: Inner Focus
EVs: 252 Atk / 252 Spe
Jolly Nature
- Swords Dance
- Double-Edge
"""


def pasted(text):
    (team,) = read_paste(load_dex("gen3"), text)
    return team


def build_team(account, text=TEAM, name="Mine"):
    return add_teams(account, [NamedTeam(name, read_paste(builder_dex(), text)[0].drafts)])[0]


def bundled_rules(slug):
    formats = json.loads((settings.FIXTURES_DIR / "formats.json").read_bytes())
    return msgspec.convert(next(each for each in formats if each["slug"] == slug), TeamRules)


def stored(team):
    return BuiltTeam.objects.get(pk=team.pk).drafts


def editor_fields(client, team, slot=0):
    context = client.get(f"/teams/{team.pk}/pokemon/{slot}/").context
    fields = {field.name: field.value() for field in context["form"]}
    kept = {
        name: value for name, value in fields.items() if value is not None and value is not False
    }
    return kept | {"mark": context["mark"]}
