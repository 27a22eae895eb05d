"""How each mode appears on the play screen and in the menu."""
