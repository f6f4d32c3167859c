"""Files → nodes that know their place → typed values. Knows no game and no page."""
