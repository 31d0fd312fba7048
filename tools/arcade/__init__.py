"""Simulated players of the arcade, and the balance that they measure. They see only a view."""
