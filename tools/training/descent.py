"""Gradient descent on a network: backpropagation and the optimizer."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.bots.network import Floats, Network

MOMENTUM = 0.9
MEMORY = 0.99
STEPS_PER_BASIS = 20


def random_network(sizes: Sequence[int], random: np.random.Generator) -> Network:
    """A network with these layer widths, whose output starts near zero."""
    layers = []
    for inputs, outputs in pairwise([*sizes, 1]):
        layer = random.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        layer[-1] = 0
        layers.append(layer)
    layers[-1] *= 0.01
    return Network(layers)


def gradients(network: Network, activations: list[Floats], slope: Floats) -> list[Floats]:
    """Each layer's gradient of the mean loss, given the loss's `slope` at each row's output."""
    result = []
    error = (slope / len(slope)).astype(np.float32)[:, None]
    for depth in reversed(range(len(network.layers))):
        inputs = activations[depth]
        result.append(np.vstack([inputs.T @ error, error.sum(axis=0)]))
        if depth:
            error = np.dot(error, network.layers[depth][:-1].T)
            error *= inputs > 0
    return result[::-1]


class _LayerSteps:
    """Adam, run along the principal axes of a layer's recent gradients (the SOAP method).

    The features overlap heavily, and plain Adam is slow to tell them apart.
    """

    def __init__(self, layer: Floats) -> None:
        self.steps = 0
        self.mean = np.zeros_like(layer)
        self.square = np.zeros_like(layer)
        self.spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self.axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def direction(self, gradient: Floats) -> Floats:
        for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self.steps % STEPS_PER_BASIS == 0:
            self.axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self.spreads]
        self.steps += 1
        left, right = self.axes
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self.square)
        mean = left.T @ self.mean @ right / (1 - MOMENTUM**self.steps)
        size = np.sqrt(self.square / (1 - MEMORY**self.steps)) + 1e-8
        direction: Floats = left @ np.clip(mean / size, -1, 1) @ right.T
        return direction


class Optimizer:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._layers = [_LayerSteps(layer) for layer in network.layers]

    def step(self, activations: list[Floats], slope: Floats, rate: float) -> None:
        """Change the network in place, against the gradient that `slope` gives."""
        found = gradients(self.network, activations, slope)
        for layer, steps, gradient in zip(self.network.layers, self._layers, found, strict=True):
            layer -= rate * steps.direction(gradient)
