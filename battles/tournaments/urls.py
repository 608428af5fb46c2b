from django.urls import include, path

from battles.tournaments.views import desk, events, playing

app_name = "tournaments"
_event = [
    path("", events.event, name="event"),
    path("projector/", events.projector, name="projector"),
    path("<slug:sheet>.csv", events.download, name="download"),
    path("ready/", playing.ready, name="ready"),
    path("dismiss/", playing.dismiss, name="dismiss"),
    path("leave/", playing.leave, name="leave"),
    path("desk/", desk.show, name="desk"),
    path("desk/start/", desk.start, name="start"),
    path("desk/computers/", desk.add_computers, name="add_computers"),
    path("desk/pause/", desk.pause, name="pause"),
    path("desk/resume/", desk.resume, name="resume"),
    path("desk/time/", desk.add_time, name="add_time"),
    path("desk/drop/<int:player_id>/", desk.drop, name="drop"),
    path("desk/correct/<int:match_id>/", desk.correct, name="correct"),
    path("desk/cancel/", desk.cancel, name="cancel"),
]
urlpatterns = [
    path("tournaments/", events.index, name="index"),
    path("tournaments/new/", events.create, name="create"),
    path("tournaments/<slug:code>/", include(_event)),
    path("join/<slug:code>/", playing.join, name="join"),
]
