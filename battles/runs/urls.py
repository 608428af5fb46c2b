from django.urls import path

from battles.runs.views import hub, playing

app_name = "runs"
urlpatterns = [
    path("", hub.index, name="index"),
    path("daily/", hub.start_daily, name="start_daily"),
    path("free/", hub.start_free, name="start_free"),
    path("board/", hub.board, name="board"),
    path("<slug:run_id>/", playing.show_run, name="run"),
    path("<slug:run_id>/step/", playing.take_step, name="step"),
]
