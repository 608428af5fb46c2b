"""Writes the sample game in each of the versioned formats."""

import json

from django.core.management import call_command

from battles.models import Battle
from battles.tournaments.models import Tournament
from pokebattle.hosting.backups.writing import back_up
from pokedex.importing.bundled import prepare_database
from tests.compatibility import sample_game, surface
from tests.compatibility.releases import standing
from tests.support.players import client_of
from trainers.saves import write_save

HOSTS_EDITS = {
    "gen3": ("moves.json", '"Pound"', '"Thump"'),
    "classic": ("moves.json", '"Scratch"', '"Thump"'),
    "elemental": ("attacks.txt", "A thin edge", "A keen edge"),
    "supemon": ("moves.json", '"Pound"', '"Thump"'),
}


def write_all(folder, *, scratch):
    """Refuses a folder that exists, since a release's samples are never made again."""
    folder.mkdir(parents=True)
    prepare_database()
    for world in HOSTS_EDITS:
        _edit_and_export(world, folder / "exports" / world, scratch / world)
    veterans, guide = sample_game.stage()
    for world, battle_id in {**guide["running"], "gen3": guide["duel"]}.items():
        battle = Battle.objects.get(pk=battle_id)
        state = battle.load_state()
        stored = {"standing": standing(battle.ruleset, state), "state": battle.ruleset.save(state)}
        _write(folder / f"battles/{world}.json", json.dumps(stored))
        _write(folder / f"saves/{world}.json", write_save(veterans[world]))
    guide["downloads"] = _downloads(veterans["gen3"], guide["tournament"])
    guide["pages"] = _pages(guide)
    _write(folder / "guide.json", json.dumps(guide, indent=1))
    _write(folder / "surface.json", _one_entry_a_line(surface.describe()))
    back_up(folder / "backup.zip")


def _edit_and_export(world, folder, scratch):
    name, old, new = HOSTS_EDITS[world]
    call_command("export_pokedex", scratch, "--world", world)
    (scratch / name).write_text((scratch / name).read_text().replace(old, new, 1))
    call_command("import_pokedex", scratch / name)
    call_command("export_pokedex", folder, "--world", world)
    for path in folder.glob("*.json"):
        export = json.loads(path.read_text())
        export[path.stem] = list(_showing_every_field(export[path.stem]))
        _write(path, json.dumps(export))


def _showing_every_field(records):
    shown = set()
    for record in records:
        if record.keys() - shown or record.get("name") == "Thump":
            shown |= record.keys()
            yield record


def _downloads(trainer, code):
    event, client = Tournament.objects.get(pk=code).get_absolute_url(), client_of(trainer)
    paths = ["/teams/export/", f"{event}standings.csv", f"{event}matches.csv"]
    return {
        path: client.get(path, HTTP_HOST="localhost").content.decode("utf-8-sig") for path in paths
    }


def _pages(guide):
    """Each public page, and something that it shows to a stranger."""
    battle, event = f"/battle/{guide['finished']}/", f"/tournaments/{guide['tournament']}/"
    return {
        "/": "PokéBattle",
        "/signup/": "password",
        "/admin/": "password",
        battle: "won the battle",
        f"{battle}replay/": "Green",
        f"{battle}log.txt": "won the battle",
        f"/battle/{guide['duel']}/": "Tyranitar",
        event: "Pallet Cup",
        f"{event}projector/": "Pallet Cup",
        f"/join/{guide['tournament']}/": "Pallet Cup",
        f"/challenge/{guide['challenge']}/": "Red",
        f"/trainer/{guide['winner']}/": "Raised",
        "/lobby/ladder/raised/": "Green",
        "/pokedex/gen3/moves/pound/": "Thump",
        "/pokedex/classic/species/charmander/": "Thump",
    }


def _one_entry_a_line(described):
    def section(value):
        if isinstance(value, list):
            return json.dumps(value)
        entries = (f"  {json.dumps(key)}: {json.dumps(entry)}" for key, entry in value.items())
        return "{\n" + ",\n".join(entries) + "\n}"

    return "{" + ",\n".join(f'"{key}": {section(value)}' for key, value in described.items()) + "}"


def _write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n")
