from django.urls import path

from battles.lobby.views import challenges, lobby, profiles

app_name = "lobby"
urlpatterns = [
    path("lobby/", lobby.index, name="index"),
    path("lobby/queue/", lobby.join_queue, name="join_queue"),
    path("lobby/queue/leave/", lobby.leave_queue, name="leave_queue"),
    path("lobby/practice/", lobby.practise, name="practise"),
    path("lobby/challenge/", challenges.compose, name="compose"),
    path("lobby/challenge/send/", challenges.send, name="send"),
    path("lobby/ladder/<slug:slug>/", profiles.leaderboard, name="leaderboard"),
    path("challenge/<slug:code>/", challenges.show, name="challenge"),
    path("challenge/<slug:code>/close/", challenges.turn_down, name="turn_down"),
    path("battle/<slug:battle_id>/rematch/", challenges.rematch, name="rematch"),
    path("trainer/<int:trainer_id>/", profiles.profile, name="profile"),
    path("trainer/<int:trainer_id>/block/", profiles.block, name="block"),
]
