"""What is kept between runs, in the player's own folders."""
