from django.urls import path

from trainers.views import deck, items, pokemon, starter, worlds

app_name = "trainers"
urlpatterns = [
    path("starter/", starter.pick_starter, name="starter"),
    path("portrait/", starter.pick_portrait, name="portrait"),
    path("world/", worlds.change_world, name="world"),
    path("deck/", deck.show, name="deck"),
    path("deck/heal/", deck.heal, name="heal"),
    path("deck/<int:pokemon_id>/move/", deck.reorder, name="reorder"),
    path("deck/<int:pokemon_id>/", pokemon.show, name="pokemon"),
    path("deck/<int:pokemon_id>/deposit/", deck.deposit, name="deposit"),
    path("deck/<int:pokemon_id>/withdraw/", deck.withdraw, name="withdraw"),
    path("deck/<int:pokemon_id>/rename/", pokemon.rename, name="rename"),
    path("deck/<int:pokemon_id>/release/", pokemon.release, name="release"),
    path("deck/<int:pokemon_id>/learn/", pokemon.learn, name="learn"),
    path("deck/<int:pokemon_id>/decline/", pokemon.decline_move, name="decline_move"),
    path("deck/<int:pokemon_id>/evolve/", pokemon.evolve, name="evolve"),
    path("deck/<int:pokemon_id>/not-now/", pokemon.put_off_evolution, name="put_off_evolution"),
    path("deck/<int:pokemon_id>/use/", pokemon.use_item, name="use_item"),
    path("deck/<int:pokemon_id>/give/", pokemon.give_item, name="give_item"),
    path("deck/<int:pokemon_id>/take/", pokemon.take_item, name="take_item"),
    path("deck/box/", deck.show_box, name="box"),
    path("deck/caught/", deck.show_pokedex, name="pokedex"),
    path("bag/", items.show_bag, name="bag"),
    path("bag/<slug:slug>/", items.show_item, name="item"),
    path("shop/", items.show_shop, name="shop"),
    path("shop/<slug:slug>/buy/", items.buy, name="buy"),
    path("shop/<slug:slug>/sell/", items.sell, name="sell"),
]
