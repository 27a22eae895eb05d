"""Colours that several modules share. Gradients run from dark to light."""

MOSS = ("#3f6c4c", "#5a8858", "#84a868")
WITHERED = ("#6c7448", "#a0a064", "#c4b878")
YEW = ("#183c40", "#265c54", "#4c8c70")
SWAMP = ("#2c5038", "#54803c", "#a0b850")
BRAMBLE = ("#38304c", "#60587c", "#a098ac")
HEATHER = ("#44385c", "#7c549c", "#c08cd0")
PLUM = ("#40285c", "#704090", "#b070b8")
RUST = ("#70301e", "#b85824", "#e89838")
DRIFTWOOD = ("#5c4a3c", "#8c765c", "#ac9878")

SLATE = ("#6c707e", "#9498a2", "#b8bab8")
MARBLE = ("#b4b8c0", "#dcdcd8")
SANDSTONE = ("#9c8468", "#bca480", "#dcc8a0")

BONE = "#ece2c8"
HOLLOW = "#241e2a"
IRON = "#3a3c48"
GOLD = "#e8b440"
VELVET = "#a42838"
FROST = "#58d0f8"
