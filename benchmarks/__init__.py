"""Benchmarks. They are run by hand; the tests borrow only the seeded events."""
