"""The communications toolbox."""

_CARRIER = "2 * np.pi * b * np.arange(len(a)) / c"
_BASEBAND = f"scipy.signal.hilbert(a) * np.exp(-1j * ({_CARRIER}))"
# What may follow the number of symbols, with the same for `compat.constellation`.
_SETTINGS = {"": "", ", string": ", order=c", ", value": ", c", ", value, string": ", c, d"}

ROWS = [
    ("awgn(float, value)", "compat.awgn(a, b)", "a"),
    ("awgn(float, value, 'measured')", "compat.awgn(a, b, measured=True)", "a"),
    ("de2bi(flat)", "compat.natural(compat.de2bi(a))", "any whole"),
    ("de2bi(flat, 'left-msb')", "compat.natural(compat.de2bi(a)[:, ::-1])", "any whole"),
    ("de2bi(flat, count)", "compat.natural(compat.de2bi(a, b))", "any whole"),
    ("de2bi(flat, count, 'left-msb')", "compat.natural(compat.de2bi(a, b)[:, ::-1])", "any whole"),
    ("bi2de(row)", "a @ 2.0 ** np.arange(len(a))", "scalar whole"),
    ("bi2de(row, 'left-msb')", "a[::-1] @ 2.0 ** np.arange(len(a))", "scalar whole"),
    ("bi2de(2d)", "a @ 2.0 ** np.arange(a.shape[1])", "column whole"),
    ("bi2de(2d, 'left-msb')", "a[:, ::-1] @ 2.0 ** np.arange(a.shape[1])", "column whole"),
    ("biterr(vector, vector)", "compat.biterr(a, b)", "scalar native, scalar native"),
    ("symerr(vector, vector)", "1.0 * np.sum(a != b), np.mean(a != b)", "scalar real, scalar real"),
    *(
        row
        for scheme in ("psk", "pam", "qam")
        for params, given in _SETTINGS.items()
        for points in [f"compat.constellation('{scheme}', b{given})"]
        for row in (
            (f"{scheme}mod(integers, count{params})", f"{points}[a]", "a complex"),
            (f"{scheme}demod(array, count{params})", f"compat.nearest_symbols(a, {points})", "a real whole"),
        )
    ),
    ("rectpulse(vector, count)", "np.repeat(a, b)", "a same own"),
    ("ammod(vector, value, value)", f"a * np.cos({_CARRIER})", "a"),
    ("ammod(vector, value, value, value, value)", f"(a + e) * np.cos({_CARRIER} + d)", "a"),
    ("fmmod(vector, value, value, value)", f"np.cos({_CARRIER} + 2 * np.pi * d * np.cumsum(a) / c)", "a"),
    ("pmmod(vector, value, value, value)", f"np.cos({_CARRIER} + d * a)", "a"),
    (
        "amdemod(vector, value, value)",
        f"2 * scipy.signal.filtfilt(*scipy.signal.butter(5, 2 * b / c), a * np.cos({_CARRIER}), padlen=15)",
        "a floated",
    ),
    ("pmdemod(vector, value, value, value)", f"np.angle({_BASEBAND}) / d", "a real"),
    (
        "fmdemod(vector, value, value, value)",
        f"np.append(0, np.diff(np.unwrap(np.angle({_BASEBAND})))) * c / (2 * np.pi * d)",
        "a real",
    ),
    ("quantiz(vector, flat)", "1.0 * np.searchsorted(b, a)", "a real whole"),
    ("quantiz(vector, flat, vector)", "compat.quantiz(a, b, c)", "a real whole, c, scalar real"),
    (
        "compand(float, value, value, 'mu/compressor')",
        "c * np.sign(a) * np.log1p(b * np.abs(a) / c) / np.log1p(b)",
        "a",
    ),
    ("compand(float, value, value, 'mu/expander')", "c * np.sign(a) * np.expm1(np.abs(a) / c * np.log1p(b)) / b", "a"),
    ("vec2mat(flat, count)", "np.pad(a, (0, -len(a) % b)).reshape(-1, b)", "matrix thin same own"),
    ("int2bit(column, count)", "compat.de2bi(a, b)[:, ::-1].ravel()", "column real whole"),
    ("int2bit(flat, count)", "compat.natural(compat.de2bi(a, b)[:, ::-1].T)", "any real whole"),
    ("bit2int(column, count)", "compat.natural(a.reshape(-1, b)[:, ::-1] @ 2.0 ** np.arange(b))", "any real whole"),
    ("berawgn(float, 'psk', 2, 'nondiff')", "scipy.special.erfc(10 ** (a / 20)) / 2", "a"),
    ("berawgn(float, 'psk', 4, 'nondiff')", "scipy.special.erfc(10 ** (a / 20)) / 2", "a"),
    ("berawgn(float, 'dpsk', 2)", "np.exp(-(10 ** (a / 10))) / 2", "a"),
    ("berawgn(float, 'fsk', 2, 'coherent')", "scipy.special.ndtr(-(10 ** (a / 20)))", "a"),
    ("berawgn(float, 'fsk', 2, 'noncoherent')", "np.exp(-(10 ** (a / 10)) / 2) / 2", "a"),
    ("awgn(float, value, one)", "compat.awgn(a, b - c)", "a"),
]
