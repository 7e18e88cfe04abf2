"""Dates as serial day numbers, in which 1 January of the year 0 is 1."""

import datetime

import numpy as np

from ._types import Value
from .elementary import round

_EPOCH = 719529  # 1 January 1970, from which NumPy counts


def datenum(year: Value, month: Value, day: Value, hour: Value = 0, minute: Value = 0, second: Value = 0) -> Value:
    """The day number, for whole years and months. A month below 1 counts as January; other parts carry over."""
    if np.any(np.mod(year, 1)) or np.any(np.mod(month, 1)):
        raise ValueError("datenum takes whole years and months: put the fraction in the days")
    months = np.asarray((year - 1970) * 12 + np.maximum(month, 1) - 1).astype(np.int64)
    first = months.astype("datetime64[M]").astype("datetime64[D]").astype(float)
    return first + (_EPOCH - 1) + day + (hour + (minute + second / 60) / 60) / 24


def datevec(number: Value) -> tuple[Value, ...]:
    """The year, month, day, hour, minute and second, the last rounded to what a double of that size can resolve."""
    whole = np.floor(number)
    days = np.asarray(whole - _EPOCH).astype(np.int64).astype("datetime64[D]")
    months = days.astype("datetime64[M]")
    years, month = np.divmod(months.astype(float), 12)
    resolution = 2.0 ** np.ceil(np.log2(np.finfo(float).eps * 86400 * np.where(number, np.abs(number), 1)))
    minutes, second = np.divmod(round((number - whole) * 86400 / resolution) * resolution, 60)
    return years + 1970, month + 1, (days - months).astype(float) + 1, *np.divmod(minutes, 60), second


def datestr(days: float) -> str:
    """Return a date number as text, with the time of day unless that is midnight."""
    moment = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=round((days - datenum(1970, 1, 1)) * 86400))
    return moment.strftime("%d-%b-%Y %H:%M:%S" if days % 1 else "%d-%b-%Y")
