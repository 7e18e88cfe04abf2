t = linspace(0, 1, 5); Z = t' * t; y = sin(7 * (1:40));
tiledlayout(2, 2); nexttile([1 2]); h = histogram(y); counts = h.Values;
nexttile; histogram(y, 4, 'Normalization', 'probability'); nexttile; histogram(y, 'BinLimits', [0 1], 'BinWidth', 0.3);
figure; subplot(2, 2, 1); patch([0 1; 1 2; 1 2], [0 0; 0 0; 1 1], [1 2]);
patch('Faces', [1 2 3], 'Vertices', [0 2; 1 2; 1 3], 'FaceColor', 'r');
r = rectangle('Position', [0 0 1 1]); set(r, 'Position', [1 1 2 2]);
subplot(2, 2, 2); fill3([0 1 1], [0 0 1], [1 2 3], 'g');
subplot(2, 2, 3); trisurf([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], 1:4);
subplot(2, 2, 4); both = plotyy(t, t, t, exp(t)); ylabel(both(2), 'right');
figure; subplot(2, 2, 1); s = surf(t, t, Z); set(s, 'ZData', 2 * Z); colormap(flipud(gray));
subplot(2, 2, 2); q = stem(t, t); set(q, 'YData', -t);
subplot(2, 2, 3); p = scatter3(t, t, t); set(p, 'ZData', t.^2);
subplot(2, 2, 4); errorbar([t; t]', [t; 2 * t]', [t; t]' / 9);
figure; polarplot(t, t, 'r', t, 2 * t);
figure; a = animatedline; for k = 1:3, addpoints(a, k, k, k^2); end
figure; looks = {'LineWidth', 2}; plot(t, t, looks{:}); line('XData', t, 'YData', -t);
figure; boxplot(y, mod(1:40, 2));
figure; ezplot('x^2 - 1', [0 2]);
figure; for k = 1:2, patch([0 1 1] + k, [0 0 1], k / 3); end
x = linspace(0, 6, 8); y = sin(x); names = reordercats(categorical({'z', 'b', 'c'}), {'z', 'c', 'b'});
figure; subplot(2, 2, 1); bar(names, [1 2 3; 4 5 6]); subplot(2, 2, 2); fplot(@(u) cos(u), @(u) sin(2 * u));
subplot(2, 2, 3); cdfplot(y); subplot(2, 2, 4); gscatter(x, y, y > 0);
figure; stem(fft(x)); hold on; plot(ifft(fft(x))); scatter(1:3, magic(3)); figure; stem3(magic(3));
figure; hold on; for k = 1:3, curves(k) = plot(x, k * y); labels(k) = "k = " + k; end; legend(curves, labels);
