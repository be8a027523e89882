"""Makes the named lists. Run as `python3 -m named_lists` in remake.sh's folder, it writes a file for each.

A line is a tier, a tab and an entry. Lower tiers are better known, on the scale of SCOWL's levels.
Where a word or another name has helped an entry to its tier, a third field has the tier that it earns.
"""
