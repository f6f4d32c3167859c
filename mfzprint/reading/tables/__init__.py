"""CSV files and workbooks → the same nodes that YAML gives."""
