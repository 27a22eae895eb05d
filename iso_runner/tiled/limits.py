"""Sizes past which a file is refused, before memory is set aside for it."""

MAX_EXTENT = 2048  # cells a side
MAX_LAYERS = 256
MAX_DIFFERENT_TILES = 65_535  # on one layer
MAX_NESTING = 32  # groups in groups, templates on templates, properties in properties
MAX_XML_DEPTH = 200  # more than the nesting above can come to, and less than Python's stack can copy or write
MAX_IMAGE_SIDE = 16_384  # pixels
MAX_FILE_BYTES = 512 * 2**20
MAX_COORDINATE = 1e9  # pixels; far beyond any map, yet safe in arithmetic
