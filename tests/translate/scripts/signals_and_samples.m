t = 0:0.1:1; x = sin((1:40) / 2) + cos((1:40).^2); A = magic(4); F = [0 1; -2 -3];
h1 = impz([1 2 3]); [h2, n2] = impz([1 2], [1 0.5], -2:5); h3 = stepz([1 2], [1 0.5], 6); delays = grpdelay([1 2], [1 0.5], 8, 100); [z1, p1, k1] = tf2zpk([2 1], [1 0.5 0.06]);
[S1, f1, t1, P1] = spectrogram(x, 8, 4, 16, 10); [upper1, lower1] = envelope(x); g1 = goertzel(x, [2 3]); z2 = czt(t, 4, exp(-0.1i), 1); state = filtic([1 2], [1 0.5], 1, 2);
waves2 = [chirp(t / 7); tripuls(t, 1, 0.5)]; demodulated = [amdemod(x, 2, 10); pmdemod(x, 2, 10, 2); fmdemod(x, 2, 10, 1)];
[steps1, quantised, distortion] = quantiz(t, [0.2 0.5], [0 0.4 0.8]); laws = [compand(t, 255, 1, 'mu/compressor'); compand(t, 255, 2, 'mu/expander')];
cut = vec2mat(t, 3); bits2 = int2bit([3; 5], 3); bits3 = int2bit([3 5], 3); numbers = bit2int(bits2, 3); picked = randsrc(1, 5, [0 1 4]); noisy3 = awgn(t, 10, 3);
rates2 = [berawgn(t, 'psk', 2, 'nondiff'); berawgn(t, 'psk', 4, 'nondiff'); berawgn(t, 'dpsk', 2); berawgn(t, 'fsk', 2, 'coherent'); berawgn(t, 'fsk', 2, 'noncoherent')];
[n8, d8] = ss2tf(F, [0; 1], [1 0], 0, 1); y8 = lsim(F, [0; 1], [1 0], 0, t, t); [gm, pm] = margin(9, [1 3 3 1]); L = lqe(F, eye(2), [1 0], eye(2), 1);
y9 = [dstep(1, [1 0.5], 5), dimpulse(1, [1 0.5], 5)]; first = zpk([], -2, 2 * evalfr(tf(1, [1 2]), 0));
[h4, p4, bounds4, about4] = ttest(x, 0.1, 'Alpha', 0.01, 'Tail', 'right'); [h5, p5, bounds5, about5] = ttest2(x, t, 'Vartype', 'unequal');
[h6, p6, bounds6, z6] = ztest(x, 0, 1, 'Tail', 'left'); [mu, sigma, mus, sigmas] = normfit(x, 0.1); [r7, p7] = corr(t', t'.^2); [R8, P8] = corrcoef(t, t.^3);
ranks = corr(t', cos(5 * t'), 'Type', 'Spearman'); unit = normalize(x, 'range'); tops = [islocalmax(x); islocalmin(x)]; totals = [sumabs(A - 8), sumsqr(A)];
columns1 = [skewness(A + eye(4)); iqr(A); geomean(A); rms(A); normalize(A); movmean(A, 3); dct(A)]; sorted = sortrows(A, 2, 'descend');
day = datestr(738000.5); words = split('a b'); parts = split('a,b', ','); found = contains('abc', {'z', 'b'}); longer = insertAfter('abc', 'a', 'z');
root = fzero('x^2 - 2', 1);
figure; spectrogram(x, 8, 4, 16, 10, 'yaxis'); figure; impz([1 2], [1 0.5], 5); figure; ode45(@(u, y) -y, [0 1], 1); figure; step(F, [0; 1], [1 0], 0, 1, t);
kept.curve = plot(t, t); kept.curve.YData = t.^2;
xlswrite('s.xlsx', A); [sheet, texts, raw] = xlsread('s.xlsx');
[t2, y2] = ode15s(@(u, y) [y(2); -100 * y(1) - 101 * y(2)], 0:4, [1 0]); [t3, y3] = ode23s(@(u, y) -50 * (y - cos(u)), 0:0.5:2, 0);
shown = tf(ss(F, [0; 1], [1 0], 0))
figure; step(c2d(shown, 0.5)); roots = 1; clear roots; zeros1 = roots([1 3 2]);
factored = zpk(-1, [-3 -2 -2 -1+2i -1-2i 0], 4)
zpk(tf([2 2], [1 5 6]))
lengths = strlength({'a', 'bc'}); joined = join(["a", "b"], '-'); spreads = [std(A, 0, 'all'), var(A, 1, 'all'), max([t NaN], [], 'omitnan')];
for u = 0:1 / 49:1, rim = sqrt(1 - u^2); end
[Q, R] = qr(A(:, 1:2), 'econ'); bent = del2(A.^2, 0.5, 2);
