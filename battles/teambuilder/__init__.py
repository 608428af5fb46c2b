"""The team builder's pages, which judge a team by the lobby's formats."""
