"""The window and its screens: input becomes commands, events become feedback."""
