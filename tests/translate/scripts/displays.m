x = linspace(0, 1, 4); A = magic(4);
long = (1:1100) / 7
pages = cat(3, A, -A)
max(A(:, 1));
twice = ans * 2
f = @(u, v) 2.5*u - v.^2
g = inline('3*x+1')
fprintf('%s at %g\n', func2str(f), 1.5);
row = str2num('[1 2 3]')
curves = zeros(1, 2); marks = {'square', 'diamond'};
hold on
for k = 1:2, curves(k) = plot(x, k * x, 'Marker', marks{k}); end
set(curves(1), 'YData', -x); text(0.5, 0.5, k);
arrows = quiver(x, x, x, x); set(arrows, 'XData', -x, 'YData', x, 'UData', 2 * x, 'VData', x);
figure; stem(x + 1i * x.^2);
figure; imshow(uint8(A), jet(20));
branch = sqrt(conj([1i, 2i] .* [1i, 2i]));
[least, place] = min(A(2:4, :), [], 'all');
S.column = [1.5; 2.5]; S.matrix = magic(4); S.row = [3.5 4.5]; S.inner.part = 7; S.list = {1, 'a'}
mixed = {[1.5; 2.5], 3, magic(3)}
thin = sparse([2 1], [1 2], [3 4])
if S.inner.part > 3, return; end
disp(99)
