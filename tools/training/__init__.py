"""Expert's training, and the arena that it shares with the benchmarks."""
