from django.urls import path

from pokedex.views import assets, pages

app_name = "pokedex"
urlpatterns = [
    path("pokedex/", pages.index, name="index"),
    path("pokedex/types.css", assets.type_colours, name="type_colours"),
    path("pokedex/<slug:world>/types/", pages.type_chart),
    path("pokedex/<slug:world>/<slug:section>/", pages.index, name="list"),
    path("pokedex/<slug:world>/species/<slug:slug>/", pages.species, name="species"),
    path("pokedex/<slug:world>/moves/<slug:slug>/", pages.move, name="move"),
    path("pokedex/<slug:world>/abilities/<slug:slug>/", pages.ability, name="ability"),
    path("pokedex/<slug:world>/items/<slug:slug>/", pages.item, name="item"),
    path("pictures/<slug:world>/<slug:pose>/<slug:slug>", assets.picture, name="picture"),
]
