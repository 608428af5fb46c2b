import pytest

from battles.runtime import presence
from tests.support.databases import read_only
from tests.support.players import duel, make_trainer

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def test_a_renewal_makes_up_for_an_arrival_that_could_not_be_written():
    red = make_trainer()
    battle = duel(red, make_trainer("Blue")).pk
    with read_only():
        presence.arrive("socket", red, battle)
    assert presence.Attendance.at(battle).present == set()
    presence.renew({"socket": presence.Place(red.pk, battle), "gone": presence.Place(0, battle)})
    assert presence.Attendance.at(battle).present == {red.pk}


def test_a_page_that_is_read_again_at_once_writes_nothing(django_assert_num_queries):
    red = make_trainer()
    presence.arrive("page", red)
    with django_assert_num_queries(1) as made:
        presence.arrive("page", red)
    assert made[0]["sql"].startswith("SELECT")
