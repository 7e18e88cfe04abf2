"""Toolbox functions to which the Forge packages give another meaning, against MATLAB's documentation and SciPy."""

# ruff: noqa: E501

import numpy as np
import pytest
import scipy.signal
import scipy.stats
from PIL import Image

from gdport.octave.session.packages import installed_packages


def needs(package):
    if package not in installed_packages(None):
        pytest.skip(f"the package {package} is not installed")


def test_those_that_need_no_package(holds):
    holds("""
        imfilter(uint8([1 3 5]), 0.5) => uint8([0 2 2])
        x = [1:7, 80, 90, 100];; [trimmean(x, 10), trimmean(x, 35), trimmean(x, 35, 'floor')] => [29.8 17.5 24.625]
        trimmean([1; 2; 3; 10; NaN], 25, 'weighted') => 3.5
        fullfact([2 2]) => [1 1; 2 1; 1 2; 2 2]
        pcacov([3 1; 1 2]) => [0.8507 -0.5257; 0.5257 0.8507] +- 1e-4
        c = cceps([1, 0.1, zeros(1, 14)]);; c(1:4) => [0, 0.1, -0.01 / 2, 0.001 / 3]
        [immultiply(uint8(3), 1.5), imdivide(uint8(30), 1.5)] => uint8([5 20])
        chirp([0 0.5], 1, 1, 2, 'logarithmic') => [1, cos(2 * pi * (sqrt(2) - 1) / log(2))]
        chirp([0 0.5], 0, 1, 1, 'linear', 90) => [0, -sin(pi / 4)]
        [i, q, e] = gauspuls(0.25, 1, 0.5);; [i, q, e] => [0 0.9457 0.9457] +- 1e-4
        gauspuls('cutoff', 50e3, 0.6, [], -40) => 3.7843e-5 +- 1e-8
        [z, p] = buttap(3);; p => [-0.5 + 0.866i; -0.5 - 0.866i; -1] +- 1e-4
        [filtord([1 1 0], 1), filtord(1, [1 0 1])] => [1 2]
        rgb2ntsc([1 0 0]) => [0.2989 0.5959 0.2115] +- 1e-4
        imfilter([1 2 3], [1 1], 'full') => [1 3 5 3]
        [imfilter([1 2; 3 4], [1 2; 3 4]), imfilter([1 2; 3 4], [1 2; 3 4], 'conv')] => [30 14 20 16; 11 4 24 16]
        f = @(edge) imfilter(1:3, [1 0 0 0 0], edge);; [f(7); f('replicate'); f('symmetric'); f('circular')] => [7 7 1; 1 1 1; 2 1 1; 2 3 1]
        imfilter(ones(1, 1, 2, 'uint8'), ones(3, 3, 3) * 0.8) => 2 * ones(1, 1, 2, 'uint8')
        [A, B, C, D] = tf2ss([0 2 3; 1 2 1], [1 0.4 1]);; [A, B; C, D] => [-0.4 -1 1; 1 0 0; 2 3 0; 1.6 0 1]
        [n, d] = ss2tf([-0.4 -1; 1 0], [1; 0], [2 3; 1.6 0], [0; 1]);; [n; d] => [0 2 3; 1 2 1; 1 0.4 1]
        [n, d] = zp2tf(-1, [-2 -3], 2);; [n; d] => [0 2 2; 1 5 6]
        [p, at] = findpeaks([25 8 15 5 6 10 10 3 1 20 7] - 12);; [p; at] => [3 -2 8; 3 6 10]
        [p, at] = findpeaks([0 3 0 5 0 4 0 1 0]', 2, 'MinPeakDistance', 1, 'SortStr', 'descend');; [p, at] => [5 1.5; 1 3.5]
        findpeaks(1:4) => zeros(1, 0)
        [r, p, k] = deal([2; -1], [0.5; 0.25], []); [b, a] = residuez(r, p, k);; {b, a} => {[1 0], [1 -0.75 0.125]}
        [h, t] = impz(1, [1 -0.5], 3);; [h, t, stepz(1, [1 -0.5], 3)] => [1 0 1; 0.5 1 1.5; 0.25 2 1.75]
        [n, w] = buttord(40 / 500, 150 / 500, 3, 60);; [n, w] => [5 0.0810] +- 1e-4
        [n, w] = buttord([100 200] / 500, [50 250] / 500, 3, 40);; [n, w] => [8 0.1951 0.4080] +- 1e-4
        [b, a] = lp2hp(1, [1 1], 3);; [b; a] => [1 0; 1 3]
        [b, a] = lp2bp(1, [1 1], 3, 2);; {b, a} => {[2 0], [1 2 9]}
        {de2bi([1 6]), de2bi(6, 4, 'left-msb'), bi2de([0 1 1]), dirac([0 1])} => {[1 0 0; 0 1 1], [0 1 1 0], 6, [Inf 0]}
        var(awgn(2 * ones(1, 1e4), 10, 'measured')) => 0.4 +- 0.03
        corr([1 2 3 5]', [2 1 4 60]', 'Type', 'Spearman') => 0.8
        [r, p] = corr([1 2 3 4 NaN]', [1 3 2 4 0]', 'Rows', 'complete', 'Tail', 'right');; [r, p] => [0.8 0.1]
        tabulate([1 1 3 1]) => [1 3 75; 2 0 0; 3 1 25]
        tabulate({'b', 'a', 'b', 'b'}) => {'b', 3, 75; 'a', 1, 25}
        x = [1 NaN 2 5 9];; [skewness(x), kurtosis(x, 0), mad(x), mad(x, 1, 'all')] => [0.5130 2.4181 2.75 2] +- 1e-4
        skewness([1 2 5; 1 2 3], 0, 2) => [1.2933; 0] +- 1e-4
        k = fspecial('log');; k(3, :) => [0.0564 0.7146 -4.9048 0.7146 0.0564] +- 1e-4
        [y, x] = dlsim(0.5, 1, 2, 0, [1 0 0], 4);; [y, x, dlsim([1 0], [1 -0.5], [1; 0; 0])] => [8 4 1; 6 3 0.5; 3 1.5 0.25]
        smooth([1 2 6 1 5 9]) => [1; 3; 3; 4.6; 5; 9]
        [m, s, mb, sb] = normfit([1 2 3]);; [m s mb' sb'] => [2 1 -0.4841 4.4841 0.5207 6.2847] +- 1e-4
        ksdensity([-1 1], 0, 'Bandwidth', 1) => exp(-0.5) / sqrt(2 * pi)
        sections = tf2sos([2 4 2], [1 0.5 0.1]);; sections => [2 4 2 1 0.5 0.1]
        s = zp2sos([-1 -1 -1], [0.2, 0.5 + 0.5i, 0.5 - 0.5i], 3);; s => [3 3 0 1 -0.2 0; 1 2 1 1 -1 0.5]
        [z, p, k] = tf2zpk([2 1], [1 -1 0.25]);; [z, p; k, 0] => [0 0.5; -0.5 0.5; 2 0] +- 1e-7
        x = 3 * sin(2 * pi * (1:400) / 8);; [bandpower(x), bandpower(x, 8, [0.5 1.5]), snr(x, x / 10)] => [4.5 4.5 20] +- 1e-3
        imresize([1 2; 3 4], 2, 'nearest') => kron([1 2; 3 4], ones(2))
        imresize([0 4], [1 4], 'bilinear') => [0 1 3 4]
        {imresize(uint8([0 0 80 80]), [1 2], 'bilinear'), size(imresize(ones(4, 6, 3), [2 NaN]))} => {uint8([10 70]), [2 3 3]}
        imtranslate([1 2; 3 4], [0.5 1], 'FillValues', 9) => [9 9; 5 1.5]
        histeq(uint8([10 20; 30 40]), 4) => uint8([0 85; 170 255])
    """)


def test_images(holds, matlab):
    needs("image")
    holds("""
        [sum(getnhood(strel('disk', 5))), nnz(getnhood(strel('disk', 3))), nnz(getnhood(strel('disk', 2)))] => [5 7 9 9 9 9 9 7 5 25 13]
    """)
    # Pillow has the same kernel and widens it alike, but does not mirror the edges.
    picture = np.random.default_rng(0).random((40, 30), np.float32)
    got = matlab("small = imresize(picture, [16 45]);", variables={"picture": picture})["small"]
    wanted = np.asarray(Image.fromarray(picture).resize((45, 16), Image.Resampling.BICUBIC))
    np.testing.assert_allclose(got[3:-3, 3:-3], wanted[3:-3, 3:-3], atol=1e-5)


def test_distributions(holds):
    needs("statistics")
    x = np.array([1, 2, 4, 7.5])
    (gamma_shape, _, gamma_scale), (shape, _, scale) = (
        family.fit(x, floc=0) for family in (scipy.stats.gamma, scipy.stats.weibull_min)
    )
    holds(f"""
        [poisspdf([0 1], 0), tpdf(0, [1 Inf]), geocdf(2.5, 0.5)] => [1, 0, 1 / pi, 1 / sqrt(2 * pi), 0.875]
        regress([1; 3; 2; 5], [ones(4, 1), (1:4)', 2 * (1:4)']) => [0; 0; 0.55]
        d = makedist('Normal', 'mu', 1, 'sigma', 2);; [d.sigma, cdf(d, 1), icdf(d, 0.5), std(d), size(random(d, 2, 3))] => [2 0.5 1 2 2 3]
        d = fitdist([1; 2; 3], "normal");; [d.mu, d.sigma, pdf(d, 2), mean(d)] => [2, 1, 1 / sqrt(2 * pi), 2]
        d = fitdist({x}', 'Gamma');; d.ParameterValues => [{gamma_shape}, {gamma_scale}] +- 1e-6
        d = fitdist({x}', 'Weibull');; [d.A, d.B] => [{scale}, {shape}] +- 1e-3
    """)


def test_linear_models(holds):
    line = scipy.stats.linregress([0, 1, 2, 4], [1, 2, 6, 7])
    holds(f"""
        m = fitlm([0 1 2 4 5], [1 2 6 7 NaN]); c = m.Coefficients;; [c.Estimate(2), c.SE(2), c.pValue(2)] => [{line.slope}, {line.stderr}, {line.pvalue}]
        [m.Rsquared.Ordinary, predict(m, 0), m.Coefficients.Estimate(1)] => [{line.rvalue**2}, {line.intercept}, {line.intercept}]
        T = table([1; 2; 6; 7], [0; 1; 2; 4], [5; 5; 1; 2], 'VariableNames', {{'y', 'a', 'b'}});; predict(fitlm(T, 'y ~ a'), T) => m.Fitted(1:4)
        contains(evalc('m'), 'y ~ 1 + x1') => true
    """)


def test_curve_fitting(holds):
    holds("""
        [f, g] = fit([0; 1; 2], [1; 2; 6], 'poly1');; {f.p1, f([0 2]), g.sse, g.rsquare} => {2.5, [0.5; 5.5], 1.5, 25 / 28}
        f = fit([0; 1; 2], [1; 2; 6], "poly1");; confint(f) => [2.5 0.5] + [-1; 1] * 12.7062047 * sqrt([0.75 1.25]) +- 1e-6
        x = (1:9)';; coeffvalues(fit(x, 2 * exp(-x / 3), 'exp1')) => [2, -1 / 3] +- 1e-6
        x = (1:9)';; coeffvalues(fit(x, 5 * exp(-((x - 4) / 2) .^ 2), 'gauss1')) => [5 4 2] +- 1e-6
        x = (1:9)'; t = fittype('k*t/(c+t)', 'independent', 't');; coeffvalues(fit(x, 3 * x ./ (2 + x), t, 'StartPoint', [1 1])) => [2 3] +- 1e-6
        x = (1:4)';; coeffvalues(fit(x, [2; 4; 6; 0], @(a, x) a * x, fitoptions('Exclude', 4, 'StartPoint', 1))) => 2 +- 1e-6
        f = fit([0; 1; 2; 3], [1; 2; 5; 10], 'poly2'); plot(f, 0:3, 0:3);; {formula(f), contains(evalc('f'), 'p3')} => {'p1*x^2 + p2*x + p3', true}
    """)


def test_filters_and_spectra_agree_with_scipy(matlab):
    needs("signal")
    x = np.random.default_rng(0).normal(size=203).cumsum()
    got = matlab(
        """
        low = fir1(9, 0.3); high = fir1(9, 0.3, 'high'); band = fir1(12, [0.2 0.5], hann(13));
        [peaks, at, widths, prominences] = findpeaks(x, 'MinPeakProminence', 1);
        welch = pwelch(x, 32, 10, 64, 8); whole = periodogram(x, [], 256, 8, 'power'); usual = pwelch(x);
        [b, a] = bilinear([1 2], [1 3 5], 10); [z, p, k] = bilinear(-2, [-1; -3], 4, 10);
        slower = resample(x, 2, 3); faster = resample(x, 5, 2); fewer = decimate(x, 4);
        [analogue, ~] = butter(2, 3, 's'); covariances = xcov([1 2 6]);
        d = designfilt('bandpassiir', 'FilterOrder', 6, 'HalfPowerFrequency1', 1, 'HalfPowerFrequency2', 2, 'SampleRate', 8);
        filtered = filter(d, x);
        least = filtord(designfilt('lowpassiir', 'PassbandFrequency', 0.2, 'StopbandFrequency', 0.3, 'DesignMethod', 'cheby2'));
        [taps, ~] = tf(designfilt('lowpassfir', 'FilterOrder', 9, 'CutoffFrequency', 0.3));
        gains = abs(freqz(designfilt('highpassfir', 'PassbandFrequency', 0.5, 'StopbandFrequency', 0.4), [0.3 0.6] * pi));
        within = gains < [1e-3 1.06] & gains > [0 0.94];
        [residues, poles] = residuez(1, [1 -0.75 0.125]);
        """,
        variables={"x": x},
    )
    at, found = scipy.signal.find_peaks(x, prominence=1, width=0)
    hamming = scipy.signal.windows.hamming
    wanted = {
        "low": scipy.signal.firwin(10, 0.3),
        "high": scipy.signal.firwin(11, 0.3, pass_zero=False),
        "band": scipy.signal.firwin(13, [0.2, 0.5], window="hann", pass_zero=False),
        "at": at + 1,
        "widths": found["widths"],
        "prominences": found["prominences"],
        "welch": scipy.signal.welch(x, 8, hamming(32), noverlap=10, nfft=64, detrend=False)[1],
        "usual": scipy.signal.welch(x, 2 * np.pi, hamming(45), noverlap=22, nfft=256, detrend=False)[1],
        "whole": scipy.signal.periodogram(x, 8, nfft=256, detrend=False, scaling="spectrum")[1],
        **dict(zip("ba", scipy.signal.bilinear([1, 2], [1, 3, 5], 10), strict=True)),
        **dict(zip("zpk", scipy.signal.bilinear_zpk([-2], [-1, -3], 4, 10), strict=True)),
        "slower": scipy.signal.resample_poly(x, 2, 3),
        "faster": scipy.signal.resample_poly(x, 5, 2),
        "fewer": scipy.signal.filtfilt(*scipy.signal.cheby1(8, 0.05, 0.2), x, padlen=24)[2::4],
        "analogue": [0, 0, 9],
        "covariances": [-6, -1, 14, -1, -6],
        "filtered": scipy.signal.sosfilt(scipy.signal.butter(3, [1, 2], "band", fs=8, output="sos"), x),
        "least": scipy.signal.cheb2ord(0.2, 0.3, 1, 60)[0],
        "taps": scipy.signal.firwin(10, 0.3),
        "within": [1, 1],
        "poles": [0.5, 0.25],
        "residues": [2, -1],
    }
    for name, value in wanted.items():
        np.testing.assert_allclose(got[name].ravel(), value, rtol=1e-7, atol=1e-12, err_msg=name)


def test_filters_and_windows(holds):
    needs("signal")
    signal = scipy.signal
    holds(f"""
        [z, p] = cheb1ap(3, 1);; p => [-0.2471 + 0.966i; -0.4942; -0.2471 - 0.966i] +- 1e-4
        filtic(1, [1 -1.5 0.5], [4 10]) => [1 -2]
        firls(10, [0 0.3 0.5 1], [1 1 0 0], [1 2]) => {signal.firls(11, [0, 0.3, 0.5, 1], [1, 1, 0, 0], weight=[1, 2]).tolist()}
        [b, g] = sgolay(2, 5);; [b(3, :); g(:, 2)'] => [[-3 12 17 12 -3] / 35; (-2:2) / 10]
        [flattopwin(6); nuttallwin(6)]' => {[*signal.windows.flattop(6).tolist(), *signal.windows.nuttall(6).tolist()]}
        [b, a] = sos2tf([0 1 1 1 0.5 0; 1 1 0 1 0 0], 2);; {{b, a}} => {{[0 2 4 2], [1 0.5 0 0]}}
        [isstable(1, [1 -0.5]), isstable([1 0 0 1 -2 0; 1 0 0 1 0 0])] => [true false]
        filtfilt([1 1 0 2 0 0; 1 1 0 2 0 0], 2, ones(20, 1)) => 4 * ones(20, 1)
        [A, B, C, D] = tf2ss([1 2 1], [1 0.4 0.2]);; ss2sos(A, B, C, D) => [1 2 1 1 0.4 0.2] +- 1e-7
        [s, f, t] = stft(ones(8, 1), 2, 'Window', ones(4, 1), 'OverlapLength', 0);; {{abs(s), f, t}} => {{[0 0; 4 4; 0 0; 0 0], [-0.5; 0; 0.5; 1], [1; 3]}}
    """)


def test_levels_of_images(holds):
    needs("image")
    holds("""
        [imclose(logical([0 1 0 1 0]), [1 1 1]); imclose([0 1 0 1 0] > 0, strel('disk', 1))] => logical([0 1 1 1 0; 0 1 0 1 0])
        [graythresh([0.1 0.1 0.2 0.8 0.9]), graythresh(uint8([10 10 200 200])), graythresh(0.5)] => [127 104.5 0] / 255
        medfilt2(uint8([1 2 2]), [1 2]) => uint8(fix(medfilt2([1 2 2], [1 2])))
        imadjust(uint8([0 102 255]), [0.2 1], [], 0.5) => uint8([0 128 255])
    """)


def test_a_variable_may_take_the_name_of_a_packages_function(matlab):
    needs("signal")
    assert matlab("triang = triang(3);")["triang"].ravel().tolist() == [0.5, 1, 0.5]
