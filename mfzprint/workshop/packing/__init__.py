"""A project as a zip, and a zip as a project."""
