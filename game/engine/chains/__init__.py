"""The arcade's table: its terms, what links, and what a chain scores.

Charms, stamps, twists and tricks are rows of data here. `engine/chain_turns.py` plays the turns.
"""
