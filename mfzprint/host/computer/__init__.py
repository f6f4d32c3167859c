"""The host that the command runs on: Pillow, cryptography and zxing-cpp."""
