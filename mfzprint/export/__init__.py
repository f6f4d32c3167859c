"""`mfzprint export`: a kit's pieces → files for print shops, card printers, cutters and screens.

Each module's `export` writes into an open Output and commits it.
"""
