from django.urls import path

from battles.adventure import views
from battles.adventure.advice.views import show_advice
from battles.adventure.trainer_card.views import show_card

app_name = "adventure"
urlpatterns = [
    path("", views.show_map, name="map"),
    path("wild/", views.explore, name="fight_wild"),
    path("found/", views.show_finding, name="finding"),
    path("found/answer/", views.answer_finding, name="answer_finding"),
    path("challenge/", views.fight_boss, name="fight_boss"),
    path("trainer/", views.show_roamer, name="roamer"),
    path("trainer/meet/", views.meet_roamer, name="meet_roamer"),
    path("trainer/fight/", views.fight_roamer, name="fight_roamer"),
    path("trainer/leave/", views.leave_roamer, name="leave_roamer"),
    path("rival/", views.show_rival, name="rival"),
    path("rival/fight/", views.fight_rival, name="fight_rival"),
    path("advice/", show_advice, name="advice"),
    path("card/<int:trainer_id>/", show_card, name="trainer_card"),
    path("hall-of-fame/", views.show_hall, name="hall"),
    path("opponent/<slug:slug>/", views.show_boss, name="boss"),
]
