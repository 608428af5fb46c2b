"""Signing up, logging in and passwords."""
