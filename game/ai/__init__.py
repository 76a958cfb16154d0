"""Computer players. They read the rules and choose; they never see the dice in flight."""
