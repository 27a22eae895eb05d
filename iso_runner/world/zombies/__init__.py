"""The horde: one array for all the zombies of a level, and the kernels that move them."""
