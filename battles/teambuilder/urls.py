from django.urls import path

from battles.teambuilder.views import editor, pastes, species, teams

app_name = "teams"
urlpatterns = [
    path("teams/", teams.index, name="index"),
    path("teams/new/", teams.create, name="create"),
    path("teams/paste/", pastes.paste, name="paste"),
    path("teams/export/", pastes.export_all, name="export_all"),
    path("teams/rentals/<slug:slug>/", teams.rental, name="rental"),
    path("teams/rentals/<slug:slug>/copy/", teams.copy_rental, name="copy_rental"),
    path("teams/<int:team_id>/", teams.show, name="team"),
    path("teams/<int:team_id>/rename/", teams.rename, name="rename"),
    path("teams/<int:team_id>/format/", teams.choose_format, name="format"),
    path("teams/<int:team_id>/copy/", teams.copy, name="copy"),
    path("teams/<int:team_id>/delete/", teams.delete, name="delete"),
    path("teams/<int:team_id>/text/", pastes.paste, name="text"),
    path("teams/<int:team_id>/add/", species.pick_species, name="add"),
    path("teams/<int:team_id>/pokemon/<int:slot>/", editor.edit, name="edit"),
    path("teams/<int:team_id>/pokemon/<int:slot>/species/", species.pick_species, name="species"),
    path("teams/<int:team_id>/pokemon/<int:slot>/move/", teams.move_pokemon, name="move"),
    path("teams/<int:team_id>/pokemon/<int:slot>/remove/", teams.remove_pokemon, name="remove"),
]
