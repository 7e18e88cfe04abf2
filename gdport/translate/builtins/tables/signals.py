"""The signal toolbox, by scipy.signal."""

_WINDOWS = {
    "rectwin": "boxcar",
    "boxcar": "boxcar",
    "triang": "triang",
    "hann": "hann",
    "blackmanharris": "blackmanharris",
    "barthannwin": "barthann",
    "bohmanwin": "bohman",
    "parzenwin": "parzen",
}
# The edges of a filter's band and the word after them, with SciPy's word for that band.
_BANDS = {"scalar": "low", "vector": "bandpass", "scalar, 'low'": "low", "scalar, 'high'": "high"}
_BANDS |= {"vector, 'stop'": "bandstop", "vector, 'bandpass'": "bandpass"}
# For each design, its parameters before the edges, and the letters of all those.
_DESIGNS = {"butter": ("count", "a, b"), "cheby1|cheby2": ("count, value", "a, b, c")}
_DESIGNS |= {"ellip": ("count, value, value", "a, b, c, d")}
# The forms of `freqz`, after the coefficients, with SciPy's keywords.
_GRIDS = {"": "", ", row": ", c", ", column": ", c", ", count": ", c", ", count, 'whole'": ", c, whole=True"}
_GRIDS |= {f", {points}, value": ", c, fs=d" for points in ("row", "column", "count")}
_GRIDS |= {", count, 'whole', value": ", c, whole=True, fs=e"}

ROWS = [
    *((f"{name}(count)", f"scipy.signal.windows.{window}(a)", "column") for name, window in _WINDOWS.items()),
    ("hann|hamming|blackman(count, 'periodic')", "scipy.signal.windows.{}(a, sym=False)", "column"),
    ("kaiser(count, value)", "np.kaiser(a, b)", "column"),
    ("chebwin(count, value)", "scipy.signal.windows.chebwin(a, b)", "column"),
    ("tukeywin(count, value)", "scipy.signal.windows.tukey(a, b)", "column"),
    *(
        (f"{names}({params}, {band}{flag})", f"scipy.signal.{{}}({given}, '{kind}'{analog})", "row, row")
        for names, (params, given) in _DESIGNS.items()
        for band, kind in _BANDS.items()
        for flag, analog in (("", ""), (", 's'", ", analog=True"))
    ),
    ("buttord|cheb1ord|ellipord(float, float, value, value)", "scipy.signal.{}(a, b, c, d)", "scalar int, a"),
    *(
        (f"fir1(count, {band})", f"scipy.signal.firwin(a + 1{odd}, b, pass_zero={kind in ('low', 'bandstop')})", "row")
        for band, kind in _BANDS.items()
        for odd in [" + a % 2" * (kind in ("high", "bandstop"))]  # these need an even order
    ),
    *(
        (
            f"fir1(count, {band}, vector)",
            f"compat.fir1(b, {'cd'[',' in band]}, pass_zero={kind in ('low', 'bandstop')})",
            "row",
        )
        for band, kind in _BANDS.items()
    ),
    ("filtfilt(flat, flat, vector)", "scipy.signal.filtfilt(a, b, c, padlen=3 * max(len(a), len(b)) - 3)", "c floated"),
    ("freqz(flat)", "scipy.signal.freqz(a)[::-1]", "column complex, column"),
    *(
        (
            f"freqz(flat, flat{params})",
            f"scipy.signal.freqz(a, b{keywords})[::-1]",
            "c complex, c" if "row" in params or "column" in params else "column complex, column",
        )
        for params, keywords in _GRIDS.items()
    ),
    ("freqs(flat, flat, vector)", "scipy.signal.freqs(a, b, c)[::-1]", "c complex, c"),
    ("bilinear(row, row, value)", "scipy.signal.bilinear(a, b, c)", "row, row"),
    ("xcorr(vector)", "compat.xcorr(a)", "a, row real"),
    ("xcorr(vector, string)", "compat.xcorr(a, scale=b)", "a, row real"),
    ("xcorr(vector, scalar, ...)", "compat.xcorr(a, None, b, *rest)", "a, row real"),
    ("xcorr(vector, vector, string)", "compat.xcorr(a, b, scale=c)", "a, row real"),
    ("xcorr(vector, vector, ...)", "compat.xcorr(a, b, *rest)", "a, row real"),
    ("cconv(vector, flat, count)", "np.real_if_close(np.fft.ifft(np.fft.fft(a, c) * np.fft.fft(b, c)))", "a floated"),
    ("dftmtx(count)", "scipy.linalg.dft(a)", "matrix complex"),
    ("dct|idct(vector)", "scipy.fft.{}(a, norm='ortho')", "a floated"),
    ("dct2(matrix)", "scipy.fft.dctn(a, norm='ortho')", "matrix floated"),
    ("idct2(matrix)", "scipy.fft.idctn(a, norm='ortho')", "matrix floated"),
    ("hilbert(vector)", "scipy.signal.hilbert(a)", "a complex"),
    ("square|sawtooth(float)", "compat.{}(a)", "a"),
    ("square|sawtooth(float, value)", "compat.{}(a, b)", "a"),
    ("rectpuls(float)", "1.0 * ((-0.5 <= a) & (a < 0.5))", "a"),
    ("rectpuls(float, value)", "1.0 * ((-b / 2 <= a) & (a < b / 2))", "a"),
    ("tripuls(float)", "np.maximum(1 - 2 * np.abs(a), 0)", "a"),
    ("tripuls(float, value)", "np.maximum(1 - 2 * np.abs(a) / b, 0)", "a"),
    ("heaviside(float)", "np.heaviside(a, 0.5)", "a"),
    ("dirac(float)", "np.where(a == 0, np.inf, 0.0)[()]", "a"),
    ("downsample(vector, count)", "a[::b]", "a same view"),
    ("downsample(vector, count, count)", "a[c::b]", "a same view"),
    ("upsample(vector, count)", "np.kron(a, np.eye(b)[0])", "a floated"),
    ("medfilt1(vector, count)", "scipy.signal.medfilt(a, b)", "a floated"),
    ("sgolayfilt(vector, count, count)", "scipy.signal.savgol_filter(a, c, b)", "a floated"),
    ("findpeaks(vector, ...)", "compat.findpeaks(a, *rest)", "a, any"),
    ("periodogram(vector, ...)", "compat.periodogram(a, *rest)", "column real, column real"),
    ("pwelch(vector, ...)", "compat.pwelch(a, *rest)", "column real, column real"),
    ("db(number)", "20 * np.log10(np.abs(a))", "a real"),
    ("mag2db(number)", "20 * np.log10(a)", "a"),
    ("pow2db(number)", "10 * np.log10(a)", "a"),
    ("qfunc(float)", "scipy.special.ndtr(-a)", "a"),
    ("qfuncinv(float)", "-scipy.special.ndtri(a)", "a"),
    ("gausswin(count)", "scipy.signal.windows.gaussian(a, (a - 1) / 5)", "column"),
    ("gausswin(count, value)", "scipy.signal.windows.gaussian(a, (a - 1) / (2 * b))", "column"),
    ("cconv(vector, flat)", "np.convolve(a, b)", "a floated"),
    ("resample(vector, count, count)", "scipy.signal.resample_poly(a, b, c)", "a floated"),
    (
        "decimate(vector, count)",
        "scipy.signal.filtfilt(*scipy.signal.cheby1(8, 0.05, 0.8 / b), a, padlen=24)[(len(a) - 1) % b :: b]",
        "a floated",
    ),
    ("xcov(vector)", "compat.xcorr(a - np.mean(a))", "a, row real"),
    ("smooth(flat)", "compat.smooth(a)", "column floated"),
    ("smooth(flat, int)", "compat.smooth(a, b)", "column floated"),
    ("histcounts(flat)", "compat.histcounts(a)", "row real, row real"),
    ("histcounts(flat, array)", "compat.histcounts(a, b)", "row real, row real"),
    ("histcounts(flat, 'normalization', text)", "compat.histcounts(a, scaling=c)", "row real, row real"),
    ("histcounts(flat, array, 'normalization', text)", "compat.histcounts(a, b, d)", "row real, row real"),
    ("cheb2ord(float, float, value, value)", "scipy.signal.cheb2ord(a, b, c, d)", "scalar int, a"),
    ("cheb1ord|ellipord(float, float, value, value, 's')", "scipy.signal.{}(a, b, c, d, analog=True)", "scalar int, a"),
    ("buttord(value, value, value, value, 's')", "compat.analog_buttord(a, b, c, d)", "scalar int, scalar"),
    ("lp2lp|lp2hp(flat, flat, value)", "scipy.signal.{}(a, b, c)", "row, row"),
    ("lp2bp|lp2bs(flat, flat, value, value)", "scipy.signal.{}(a, b, c, d)", "row, row"),
    ("firls(count, flat, flat)", "scipy.signal.firls(a + 1, b, c)", "row"),
    ("sosfilt(2d, vector)", "scipy.signal.sosfilt(a / a[:, 3:4], b)", "b floated"),
    ("upfirdn(vector, flat, count, count)", "scipy.signal.upfirdn(b, a, c, d)", "a floated"),
    ("upsample(vector, count, count)", "np.kron(a, np.eye(b)[c])", "a floated"),
    ("xcov(vector, string)", "compat.xcorr(a - np.mean(a), scale=b)", "a, row real"),
    ("xcorr2(2d, 2d)", "scipy.signal.correlate2d(a, b)", "matrix floated"),
    ("convmtx(row, count)", "scipy.linalg.convolution_matrix(a, b).T", "matrix floated"),
    ("convmtx(column, count)", "scipy.linalg.convolution_matrix(a, b)", "matrix floated"),
    ("chirp(float, value, value, value, [], value)", "scipy.signal.chirp(a, b, c, d, phi=f)", "a"),
    ("chirp(float, value, value, value, string)", "scipy.signal.chirp(a, b, c, d, e)", "a"),
    ("diric(float, count)", "scipy.special.diric(a, b)[()]", "a"),
    ("gauspuls(float, value, value)", "scipy.signal.gausspulse(a, b, c)", "a"),
    ("rectangularPulse(float)", "np.heaviside(a + 0.5, 0.5) - np.heaviside(a - 0.5, 0.5)", "a"),
    ("rectangularPulse(value, value, float)", "np.heaviside(c - a, 0.5) - np.heaviside(c - b, 0.5)", "c"),
    ("triangularPulse(float)", "np.maximum(1 - np.abs(a), 0)", "a"),
    ("hann|hamming|blackman(count, 'symmetric')", "scipy.signal.windows.{}(a)", "column"),
    ("kaiser(count)", "np.kaiser(a, 0.5)", "column"),
    ("tukeywin(count)", "scipy.signal.windows.tukey(a)", "column"),
    ("chebwin(count)", "scipy.signal.windows.chebwin(a, 100)", "column"),
    ("flattopwin(count)", "scipy.signal.windows.flattop(a)", "column"),
    ("nuttallwin(count)", "scipy.signal.windows.nuttall(a)", "column"),
    ("db(number, 'power')", "10 * np.log10(a)", "a"),
    ("peak2peak(vector)", "np.ptp(a)", "scalar"),
    ("bandpower(vector)", "np.mean(np.abs(a) ** 2)", "scalar real positive"),
    ("snr(vector, row)", "20 * np.log10(np.linalg.norm(a) / np.linalg.norm(b))", "scalar real"),
    ("snr(vector, column)", "20 * np.log10(np.linalg.norm(a) / np.linalg.norm(b))", "scalar real"),
    ("ifft(vector, 'symmetric')", "np.fft.irfft(a, len(a))", "a real"),
    ("interpft(vector, count)", "scipy.signal.resample(a, b)", "a floated"),
    ("impz(flat, ...)", "compat.impz(a, *rest)", "column floated, column real"),
    ("stepz(flat, ...)", "compat.impz(a, *rest, is_step=True)", "column floated, column real"),
    ("grpdelay(flat, flat)", "scipy.signal.group_delay((a, b))[::-1]", "column, column"),
    ("grpdelay(flat, flat, count)", "scipy.signal.group_delay((a, b), c)[::-1]", "column, column"),
    ("grpdelay(flat, flat, count, value)", "scipy.signal.group_delay((a, b), c, fs=d)[::-1]", "column, column"),
    ("freqz(flat, flat, 'whole')", "scipy.signal.freqz(a, b, whole=True)[::-1]", "column complex, column"),
    ("tf2zpk(flat, flat)", "compat.tf2zpk(a, b)", "column, column, scalar"),
    ("spectrogram(vector, ...)", "compat.spectrogram(a, *rest)", "matrix complex, column real, row real, matrix real"),
    (
        "envelope(vector)",
        "np.mean(a) + np.outer([1, -1], np.abs(scipy.signal.hilbert(a - np.mean(a))))",
        "a floated, a floated",
    ),
    ("goertzel(vector)", "np.fft.fft(a)", "a complex"),
    ("goertzel(vector, positions)", "np.fft.fft(a)[b]", "any complex"),
    ("czt(vector)", "np.fft.fft(a)", "a complex"),
    ("czt(vector, count, value, value)", "scipy.signal.czt(a, b, c, d)", "a complex"),
    ("filtic(flat, flat, flat)", "scipy.signal.lfiltic(a, b, c)", "row floated"),
    ("filtic(flat, flat, flat, flat)", "scipy.signal.lfiltic(a, b, c, d)", "row floated"),
    ("chirp(float)", "scipy.signal.chirp(a, 0, 1, 100)", "a"),
    ("chirp(float, value, value, value)", "scipy.signal.chirp(a, b, c, d)", "a"),
    ("tripuls(float, value, value)", "np.interp(a, [-b / 2, c * b / 2, b / 2], [0, 1, 0], 0, 0)", "a"),
]
