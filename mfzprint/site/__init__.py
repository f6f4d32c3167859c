"""The players' site: static pages, from the same texts, rules and drawings as the sheets."""
