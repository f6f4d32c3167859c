"""The parts of the first release. A project's part of one of these names always replaces it.

A part that came later may share its name, by chance, with one that a project made for itself.
"""

FIRST_PARTS = frozenset(
    """
    added booklet-head card-kind chance check-line chip-band column-head continues corner
    day-count day-counts day-heading dice double-rule effect-row figure harm-box hazard head-row
    held-card held-cards hit-faces manual-foot manual-ground manual-head manual-heading
    medallion miss-chance modifier-lines modifier-table number only-days outcome paper-ground
    paper-head paper-heading part-state passport-title pips point portrait-place reach
    register-head roll sheet-title stamp-box stat step sum-line tick-box track tracks
    write-lines
    """.split()
)
