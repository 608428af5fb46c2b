from tests.battles.engine.gen3.duels import PLAIN_HIT, Duel, mon


def statuses(duel):
    return [duel.pokemon(1, slot).status for slot in (0, 1)]


def test_sleep_clause_spares_a_second_pokemon_only_when_it_is_on():
    for rules, second, script in ((["sleep_clause"], "", {}), ([], "Asleep", {"sleep_turns": 5})):
        duel = Duel(mon("mew", "spore"), [mon("snorlax"), mon("onix")], rules=rules)
        duel.play("move spore", sleep_turns=5)
        duel.play("move spore", "switch 2", **script)
        assert statuses(duel) == ["Asleep", second]


def test_sleep_clause_stops_yawn_too():
    duel = Duel(mon("mew", "spore", "yawn"), [mon("snorlax"), mon("onix")], rules=["sleep_clause"])
    duel.play("move spore", sleep_turns=5)
    duel.play("move yawn", "switch 2")
    assert "Sleep Clause keeps the foe’s Onix awake." in duel.play("move yawn")


def test_sleep_clause_does_not_count_rest():
    foes = [mon("snorlax", "rest", hp=9), mon("onix")]
    duel = Duel(mon("mew", "spore", "splash"), foes, rules=["sleep_clause"])
    duel.play("move splash", "move rest")
    duel.play("move spore", "switch 2", sleep_turns=5)
    assert statuses(duel) == ["Asleep", "Asleep"]


def test_freeze_clause_spares_a_second_pokemon_only_when_it_is_on():
    for rules, second in ((["freeze_clause"], ""), ([], "Frozen")):
        foes = [mon("onix", status="frz"), mon("snorlax")]
        duel = Duel(mon("mew", "icebeam"), foes, rules=rules)
        duel.play("move icebeam", "switch 2", added_effect=True, **PLAIN_HIT)
        assert statuses(duel) == ["Frozen", second]
