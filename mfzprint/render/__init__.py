"""Drawings → PDF and other formats. The only user of ReportLab's writer, and of points."""
