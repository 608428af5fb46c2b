from battles.models.battle import Battle, Decision, Opening, Seat
from battles.models.presence import Notice, Presence
from battles.models.schedule import Heartbeat, Job

__all__ = ["Battle", "Decision", "Heartbeat", "Job", "Notice", "Opening", "Presence", "Seat"]
