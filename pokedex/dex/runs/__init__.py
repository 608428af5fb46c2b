"""What a run is made of: perks, events and bosses."""
