"""Drawing: camera, depth order and batches."""
