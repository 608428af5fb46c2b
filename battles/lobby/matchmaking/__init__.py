"""How two players meet: challenges, the queue, blocks and ratings."""
