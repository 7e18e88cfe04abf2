"""Reads MAT-files of version 7.3, which are HDF5 with each array transposed and its class in an attribute."""

from pathlib import Path
from typing import Any

import h5py
import numpy as np

from gdport.errors import UsageError
from gdport.inputs.data.formats import check_size
from gdport.trace.values import Array, Opaque, StructArray, Value, cell, matlab_shape

_INTEGERS = {f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)}
_DTYPES = {"double": "float64", "single": "float32", "logical": "bool", "canonical empty": "float64"}
_DTYPES |= {name: name for name in _INTEGERS}


def read_mat73(path: Path) -> dict[str, Value]:
    try:
        with h5py.File(path, "r", locking=False) as file:
            reader = _Reader(path, file)
            # Groups such as #refs# hold the insides of cells and objects.
            return {name: reader.value(file[name]) for name in file if not name.startswith("#")}
    except (OSError, KeyError, ValueError, TypeError, RuntimeError) as error:
        raise UsageError(
            f"{path} cannot be read as a v7.3 MAT-file ({error}). Save it again, perhaps with -v7."
        ) from None


class _Reader:
    def __init__(self, path: Path, file: Any) -> None:
        self.path = path
        self.file = file
        self.bytes_read = 0

    def value(self, node: Any) -> Value:
        matlab_class = np.asarray(node.attrs["MATLAB_class"]).astype(str).item()
        if "MATLAB_sparse" in node.attrs:
            return self._sparse(node, matlab_class)
        if matlab_class not in (*_DTYPES, "char", "cell", "struct"):
            return Opaque(matlab_class)
        if node.attrs.get("MATLAB_empty"):
            return _empty(node, matlab_class)
        if matlab_class == "struct":
            return self._struct(node)
        if matlab_class == "cell":
            return self._cell(node)
        if matlab_class == "char":
            return _text(self._array(node))
        return _numbers(self._array(node), matlab_class)

    def _array(self, dataset: Any) -> Array:
        self.bytes_read += dataset.nbytes
        check_size(self.path, self.bytes_read)
        array: Array = np.asarray(dataset[()]).T
        return array.reshape(matlab_shape(array.shape))

    def _cell(self, dataset: Any) -> Array:
        references = self._array(dataset)
        return cell((self.value(self.file[item]) for item in references.ravel(order="F")), references.shape)

    def _struct(self, group: Any) -> Value:
        # Real files exist whose list of fields names one that is gone.
        fields = tuple(name for name in dict.fromkeys((*_fields(group), *group)) if name in group)
        if not fields or "MATLAB_class" in group[fields[0]].attrs:
            return {name: self.value(group[name]) for name in fields}
        # In a struct array each field is an array of references, with no class of its own.
        columns = [self._cell(group[name]) for name in fields]
        items = zip(*(column.ravel(order="F") for column in columns), strict=True)
        return StructArray(fields, cell((dict(zip(fields, item, strict=True)) for item in items), columns[0].shape))

    def _sparse(self, group: Any, matlab_class: str) -> Value:
        from scipy.sparse import csc_matrix

        # An all-zero matrix stores neither values nor their rows.
        data, rows, starts = (
            self._array(group[name]).ravel() if name in group else np.zeros(0, int) for name in ("data", "ir", "jc")
        )
        shape = (int(group.attrs["MATLAB_sparse"]), len(starts) - 1)
        matrix = csc_matrix((_numbers(data, matlab_class), rows, starts), shape=shape)
        matrix.check_format()
        return matrix


def _fields(node: Any) -> tuple[str, ...]:
    """Return a struct's fields in MATLAB's order, where the file gives it."""
    return tuple(b"".join(letters).decode() for letters in node.attrs.get("MATLAB_fields", ()))


def _empty(dataset: Any, matlab_class: str) -> Value:
    shape = tuple(int(length) for length in dataset[()].ravel())  # it stores its size in place of values
    if matlab_class == "char":
        return ""
    if matlab_class == "struct":
        return StructArray(_fields(dataset), cell((), shape)) if 0 in shape else {}
    return cell((), shape) if matlab_class == "cell" else np.zeros(0, _DTYPES[matlab_class]).reshape(shape)


def _text(units: Array) -> Value:
    if units.ndim == 2 and len(units) == 1:
        return units.astype("<u2").tobytes().decode("utf-16-le")
    return np.ascontiguousarray(units, dtype=np.uint32).view("U1")


def _numbers(array: Array, matlab_class: str) -> Array:
    if not array.dtype.names:
        return array.astype(_DTYPES[matlab_class], copy=False)
    if matlab_class in _INTEGERS:
        raise ValueError(f"neither Octave nor NumPy has complex {matlab_class}; convert it to double")
    # Part by part, since multiplying an infinite part by 1j gives NaN.
    numbers = np.empty(array.shape, np.result_type(_DTYPES[matlab_class], np.complex64))
    numbers.real, numbers.imag = array["real"], array["imag"]
    return numbers
