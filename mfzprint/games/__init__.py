"""The games: their rules, content and documents. The engine knows them only through registry.py."""
