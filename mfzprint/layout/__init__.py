"""Elements → drawings: wrapping, fitting, rows, columns and pages. Knows no template and no PDF."""
