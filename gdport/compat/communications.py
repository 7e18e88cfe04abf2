"""Noise, digits and constellations, as in MATLAB's communications toolbox."""

import numpy as np

from ._types import Array, Value
from .sizes import natural


def awgn(signal: Value, decibels: float, *, measured: bool = False) -> Value:
    """Add white noise, so many decibels below a power of 1, or below the signal's own if that is `measured`."""
    power = np.mean(np.abs(signal) ** 2) if measured else 1
    noise = np.random.standard_normal(np.shape(signal))
    if np.iscomplexobj(signal):
        noise = (noise + 1j * np.random.standard_normal(np.shape(signal))) / np.sqrt(2)
    return signal + np.sqrt(power / 10 ** (decibels / 10)) * noise


def de2bi(values: Value, count: int | None = None) -> Array:
    """Return a row of bits for each number, with the lowest first."""
    whole = np.ravel(values, order="F").astype(int)
    return np.asarray(whole[:, None] >> np.arange(count or max(int(whole.max()).bit_length(), 1)) & 1, float)


def biterr(sent: Value, received: Value) -> tuple[float, float]:
    """Return the number and the share of the bits that differ between two arrays of symbols."""
    bits = de2bi([np.ravel(sent), np.ravel(received)])
    errors = bits[::2] != bits[1::2]
    return float(errors.sum()), float(errors.mean())


def constellation(scheme: str, count: int, phase: float = 0.0, order: str | None = None) -> Array:
    """Return the point for each symbol of "psk", "pam" or "qam". The `order` is "bin", or for "qam" "gray"."""

    def places(length: int) -> Array:
        symbols = np.arange(length)
        return np.argsort(symbols ^ symbols >> 1) if order == "gray" or (not order and scheme == "qam") else symbols

    if scheme == "psk":
        points = np.exp(2j * np.pi * places(count) / count)
    elif scheme == "pam":
        points = 2 * places(count) + 1 - count
    else:
        down = 2 ** (int(np.log2(count)) // 2)
        points = np.add.outer(2 * places(count // down) + 1 - count // down, 1j * (down - 1 - 2 * places(down)))
    return np.asarray(np.ravel(points) * np.exp(1j * phase))


def nearest_symbols(signal: Value, points: Array) -> Value:
    """Return the symbol of the point of a `constellation` that is nearest to each sample."""
    return natural(1.0 * np.abs(np.asarray(signal)[..., None] - points).argmin(axis=-1))


def quantiz(signal: Array, boundaries: Array, codebook: Array) -> tuple[Array, Array, float]:
    """Return how many boundaries lie below each sample, the codebook's value for it, and the mean squared error."""
    places = np.searchsorted(boundaries, signal)
    return 1.0 * places, codebook[places], np.mean((signal - codebook[places]) ** 2)
