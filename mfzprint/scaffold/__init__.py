"""What `init` writes: a starter's content in any format, with schemas for editors."""
