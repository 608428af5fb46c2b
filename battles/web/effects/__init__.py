"""What each move and event looks like, by name. `static/js/battle/effects/` draws those names."""
