"""Pieces → places on pages, with their backs and marks. Knows sizes, never faces."""
