"""The rules. Commands are the only input, and no window is needed."""
