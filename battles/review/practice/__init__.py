"""Playing on from a finished battle: from any turn, or from a mistake."""
