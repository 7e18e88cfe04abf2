[t, y] = ode113(@(t, y) -50 * (y - cos(t)), 0:0.5:2, 0);
[a, fa] = fminunc(@(v) (v(1) - 1)^2 + (v(2) - 2)^4 + 1, [0 0]);
b = fmincon(@(v) sum((v - [1; 2]).^2), [0; 0], [1 1], 1);
c = lsqcurvefit(@(p, x) p(1) * exp(p(2) * x), [1 0], 1:4, [2 4.1 7.9 16]);
d = fmincon(@(v) sum(v), [1 1], [], [], [], [], [], [], @(v) deal(sum(v.^2) - 4, []));
disp(y(end)); disp(a); disp(b); disp(c)
