"""Devices, and the commands that they give to scenes."""
