from django.urls import path

from battles.lobby.views import challenges, lobby, profiles

app_name = "lobby"
urlpatterns = [
    path("lobby/", lobby.index, name="index"),
    path("lobby/pick/", lobby.reopen, {"page": "lobby:index"}, name="pick"),
    path("lobby/queue/", lobby.join_queue, name="join_queue"),
    path("lobby/queue/leave/", lobby.leave_queue, name="leave_queue"),
    path("lobby/practice/", lobby.practise, name="practise"),
    path("lobby/challenge/", challenges.compose, name="compose"),
    path("lobby/challenge/pick/", lobby.reopen, {"page": "lobby:compose"}, name="pick_challenge"),
    path("lobby/challenge/send/", challenges.send, name="send"),
    path("lobby/ladder/<slug:slug>/", profiles.leaderboard, name="leaderboard"),
    path("challenge/<slug:code>/", challenges.show, name="challenge"),
    path("challenge/<slug:code>/close/", challenges.turn_down, name="turn_down"),
    path("challenge/<slug:code>/dismiss/", challenges.dismiss, name="dismiss"),
    path("battle/<slug:battle_id>/rematch/", challenges.rematch, name="rematch"),
    path("trainer/<int:trainer_id>/", profiles.profile, name="profile"),
    path("trainer/<int:trainer_id>/block/", profiles.block, name="block"),
]
