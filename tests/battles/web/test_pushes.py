from datetime import timedelta

from django.utils import timezone

from battles.live.battle import LiveBattle
from battles.runtime.presence import Attendance, Remark
from battles.web.pushes import Shown, push_for
from tests.support.players import duel, make_trainer


def test_the_players_bar_is_sent_only_with_news_such_as_a_phrase_said_again(db):
    battle = LiveBattle.of(duel(make_trainer("Red"), make_trainer("Blue")))
    first, second = (
        Attendance(frozenset(), (Remark("Ouch!", timezone.now() - timedelta(seconds=ago)),) * 2)
        for ago in (1, 0)
    )
    shown = push_for(battle, first, 0, Shown(1)).shown
    assert push_for(battle, first, 0, shown).fragments == ""
    assert "Ouch!" in push_for(battle, second, 0, shown).fragments
