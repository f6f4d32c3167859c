"""The same cards in other tools, each run as `python FILE cards.json out.pdf FONTS`.

They print plain cards: a band with the name and damage, the distances, the wrapped text, the
owner, and a lattice on the back. That is less than mfzprint draws, and they check nothing. Each
uses the same fonts and its tool's usual way to repeat things.
"""
