"""The running program: its loop, window and scene stack."""
