"""Ways to play. Each is a small set of rules on the one world; `catalogue` lists them."""
