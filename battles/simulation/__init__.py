"""Scripted and computer-played battles, for `manage.py simulate`. Free of Django."""

from battles.simulation.cases import Simulator

__all__ = ["Simulator"]
