"""A player made of code. It sees what a player sees, and acts through the same commands."""
