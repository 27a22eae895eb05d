"""What each mode adds to the picture. Each class here is a decorator of a WorldView."""
