"""Benchmarks, training, screenshots and bundling. Run each as `python -m tools.NAME`."""
