"""Template + values → elements. The only user of Jinja; it measures and draws nothing."""
