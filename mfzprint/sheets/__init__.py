"""Pieces → places on pages, with their backs and marks. Knows sizes, and never looks into a face."""
