"""The battle engine: a contract, and one package a ruleset. Free of Django, clocks and globals."""
