"""Games played in bouts: one player attacks, the next defends against every card."""
