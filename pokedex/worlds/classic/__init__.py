"""Classic: a short duel campaign."""
