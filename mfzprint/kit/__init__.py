"""Runs the stages, from a project's folder to its PDFs. Start with pipeline.py."""
