from django.urls import path

from battles.web import replay, sheets, views

app_name = "battles"
urlpatterns = [
    path("battle/<slug:battle_id>/", views.battle, name="battle"),
    path("battle/<slug:battle_id>/choose/", views.choose, name="choose"),
    path("battle/<slug:battle_id>/hints/", sheets.hints, name="hints"),
    path("battle/<slug:battle_id>/teams/", sheets.teams, name="teams"),
    path("battle/<slug:battle_id>/replay/", replay.replay, name="replay"),
    path("battle/<slug:battle_id>/log.txt", replay.download_log, name="log"),
]
