"""The solvers against step counts and values that MATLAB has published, and against exact solutions."""

# ruff: noqa: E501

import numpy as np
import scipy.optimize


def test_odes_take_matlabs_steps(holds):
    # The flame is in Moler's "Numerical Computing with MATLAB", section 7.9.
    holds("""
        [t, ~] = ode45(@(t, x) -2 * x + t, [0 10], 0);; numel(t) => 57
        vdp = @(t, y) [y(2); (1 - y(1)^2) * y(2) - y(1)]; [t, y] = ode45(vdp, [0 20], [2 0]);; size(y) => [237 2]
        s = ode45(vdp, [0 20], [2 0]);; size(s.y) => [2 60]
        deval(s, t).' => y
        size(deval(s, []), 2) => 0
        [~, z] = ode45(vdp, [0 20], [2 0], odeset('refine', 1));; z => s.y.'
        flame = {@(t, y) y^2 - y^3, [0 2e4], 1e-4, odeset('RelTol', 1e-4)}; s = ode45(flame{:});; s.stats.nfevals => 20179
        s = ode23s(flame{:});; [s.stats.nsteps, s.stats.nfevals] => [99 412]
        s = ode23(@(t, y) -10 * t, [0 2], 1);; [s.stats.nsteps, s.stats.nfailed, s.stats.nfevals] => [10 0 31]
    """)


def test_the_options_of_odes(holds, write):
    write("decay.m", "function d = decay(t, y, flag, rate)\nd = -rate * y;\nend")
    write("halt.m", "function stop = halt(t, y, flag)\nstop = isempty(flag) && t(end) > 0.35;\nend")
    holds(
        """
        [t, y] = ode45(@(t, y) y, [1 0.5 0], 1);; [t, y] => [1 1; 0.5 exp(-0.5); 0 exp(-1)]
        [~, y] = ode45(@(t, y, k) -k * y, [0 1], 1, [], 2);; y(end) => exp(-2)
        [~, y] = ode45('decay', [0 1], 1, [], 2);; y(end) => exp(-2)
        [~, y] = ode45(@(t, y) 1i * y, [0 1], 1);; y(end) => exp(1i)
        [~, y] = ode45(@(t, y) -y, [0 1], 1, odeset('Mass', @(t, y) 2));; y(end) => exp(-0.5)
        [~, y] = ode45(@(t, y) -abs(y), [0 40], 1, odeset('NonNegative', 1));; min(y) >= 0 && y(end) < 1e-6 => true
        [t, ~] = ode45(@(t, y) 1, [0 1], 1, odeset('OutputFcn', @halt));; t(end) => 0.4
        fall = @(t, y) [y(2); -10]; ground = odeset('Events', @(t, y) deal([y(1); y(2)], [1; 0], [-1; 0])); \
            [t, y, te, ye, ie] = ode23(fall, [0 30], [0 20], ground);; [te, ye, ie] => [2 20 0 2; 4 0 -20 1] +- 1e-11
        [t(end), y(end, :)] => [4 0 -20] +- 1e-11
        [t, ~] = ode45(fall, 0:1.5:30, [0 20], ground);; t => [0; 1.5; 3; 4] +- 1e-11
        s = ode45(fall, [0 30], [0 20], ground); [y, slope] = deval(s, 3.9);; [y, slope] => [1.95 -19; -19 -10]
        [~, ~, te] = ode45(fall, [0 9], [0 20], odeset('Events', @(t, y) deal(y(1), 1, 0)));; te => [0; 4] +- 1e-11
        warning('off', 'all'); [t, ~] = ode45(@(t, y) y^2, [0 2], 1);; t(end) => 1 +- 1e-3
        odeget(odeset(odeset('RelTol', 3), odeset('AbsTol', 2)), 'rel') => 3
        """,
        within=1e-6,
    )


def test_stiff_boundary_delay_and_partial_problems(holds):
    holds(
        """
        rob = @(t, y) [-0.04 * y(1) + 1e4 * y(2) * y(3); 0.04 * y(1) - 1e4 * y(2) * y(3) - 3e7 * y(2)^2; sum(y) - 1]; \
            o = odeset('Mass', diag([1 1 0]), 'RelTol', 1e-4, 'AbsTol', [1e-6 1e-10 1e-6]); \
            [~, y] = ode15s(rob, [0 40 50], [1 0 1e-3], o);; y(1:2, [1 3]) => [1 0; 0.7158271 0.2841637]
        s = ode23tb(@(t, y) -1e6 * (y - cos(t)), [0 2], 1);; deval(s, [0.7 2]) => cos([0.7 2]) +- 1e-3
        [~, y] = ode113(@(t, y) -y, [0 1], 1);; y(end) => exp(-1)
        guess = bvpinit(linspace(0, pi, 10), @(x) [cos(4 * x); -4 * sin(4 * x)], 15); \
            s = bvp4c(@(x, y, q) [y(2); (10 * cos(2 * x) - q) * y(1)], @(a, b, q) [a(2); b(2); a(1) - 1], guess);; s.parameters => 17.097 +- 1e-3
        guess = bvpinit(0:0.25:1, [0.9 0]); o = bvpset('SingularTerm', [0 0; 0 -2]); \
            s = bvp4c(@(x, y) [y(2); -y(1)^5], @(a, b) [a(2); b(1) - sqrt(3) / 2], guess, o);; deval(s, 0.3, 1) => 1.03^-0.5
        deval(dde23(@(t, y, z) -z, 1, 1, [0 3]), 1:3) => [0, -1/2, -1/6]
        x = linspace(0, 1, 20); ends = @(a, u, b, v, t) deal(u, 0, pi * exp(-t), 1); \
            u = pdepe(0, @(x, t, u, d) deal(pi^2, d, 0), @(x) sin(pi * x), ends, x, 0:2);; u => exp(-(0:2)') * sin(pi * x) +- 2e-3
        ends = @(a, u, b, v, t) deal(0, 1, -2, 1); \
            u = pdepe(2, @(x, t, u, d) deal(1, d, 0), @(x) x^2, ends, x, 0:2);; u => 6 * (0:2)' + x .^ 2
        """,
        within=1e-4,
    )


def test_searches_take_matlabs_steps(holds):
    holds("""
        [x, v, flag, o] = fminsearch(@(x) 100 * (x(2) - x(1)^2)^2 + (1 - x(1))^2, [-1.2 1]);; v => 8.1777e-10 +- 1e-14
        [flag, o.iterations, o.funcCount] => [1 85 159]
        [~, ~, flag] = fminsearch(@(x, c) norm(x - c), zeros(2), optimset('MaxIter', 3, 'Display', 'off'), 1);; flag => 0
        [x, ~, ~, o] = fminbnd(@humps, 0.3, 1);; [x, o.iterations, o.funcCount] => [0.637019 8 9] +- 1e-6
        said = evalc('matlab_fminbnd(@humps, 0.3, 1, struct(''Display'', ''iter''));');; \
            numel(strfind(said, '    4       0.644416      11.2693        parabolic')) => 1
        [x, ~, ~, o] = fzero(@(x) exp(-exp(-x)) - x, [0 1]);; [x, o.iterations, o.funcCount] => [0.567143 5 7] +- 1e-6
        [~, ~, ~, o] = fzero(@humps, -0.2);; o.message => 'Zero found in the interval [-0.10949, -0.264]'
        [fzero('x^2 - 4', 1), fzero(@(x, a) x - a, 0, [], 3), fzero('cos', [1 2])] => [2, 3, pi / 2]
        off = optimset('Display', 'off'); [x, ~, flag] = fzero(@(x) sqrt(x) + 1, 1, off);; [x, flag] => [NaN -4]
        [~, ~, flag] = fzero(@tan, [1 2], off);; flag => -5
        [~, v, ~, o] = fsolve(@(x) [2 -1; -1 2] * x - exp(-x), [-5; -5], off);; v => -0.4059e-6 * [1; 1] +- 1e-10
        [o.iterations, o.funcCount] => [10 33]
        [~, ~, flag] = fsolve(@(x) x^2 + 1, 1, off);; flag => -2
        optimget(optimset('fminbnd'), 'tolx') => 1e-4
        o = optimoptions(@fmincon, 'MaxIter', 7);; o.MaxIterations => 7
        lsqnonneg([1 0; 0 1], [1; -1], off) => [1; 0]
    """)


def test_the_toolbox_solvers_find_the_documented_optima(holds):
    holds(
        """
        banana = @(x) 100 * (x(2) - x(1)^2)^2 + (1 - x(1))^2;; fmincon(banana, [-1 2], [1 2], 1) => [0.5022 0.2489]
        disk = @(x) {x * x' - 1, [], 2 * x', []}; o = optimset('GradConstr', 'on');; fmincon(@sum, [0 0], [], [], [], [], [], [], @(x) subsref(disk(x), substruct('{}', {':'})), o) => -[1 1] / sqrt(2)
        fmincon(@(x) sum((x - (1:60)) .^ 2), ones(1, 60), [], [], [], [], zeros(1, 60), 30 * ones(1, 60)) => min(1:60, 30)
        fmincon(banana, [0.5 0], [1 2], 1, [2 1], 1) => [0.4149 0.1701]
        [x, ~, ~, ~, l] = fmincon(banana, [0 0], [], [], [], [], [], [], @(x) deal(x * x' - 1, []));; x => [0.7864 0.6177]
        l.ineqnonlin => 0.1215
        fmincon(@(x) x' * log(x), [1; 0; 0], [], [], [1 1 1], 1, zeros(3, 1)) => [1; 1; 1] / 3
        [~, ~, flag] = fmincon(@(x) x^2, 0, [1; -1], [1; -2]);; flag => -2
        [x, ~, ~, ~, ~, h] = fminunc(banana, [-1.2 1], optimoptions('fminunc'));; [x; h] => [1 1; 802 -400; -400 200]
        [x, ~, ~, ~, l] = quadprog([1 -1; -1 2], [-2; -6], [1 1; -1 2; 2 1], [2; 2; 3]);; x => [2; 4] / 3
        l.ineqlin => [3.1111; 0.4444; 0]
        [~, ~, flag] = quadprog(1, 0, [1; -1], [1; -2]);; flag => -2
        [x, ~, ~, ~, l] = linprog([-5 -4 -6], [1 -1 1; 3 2 4; 3 2 0], [20 42 30], [], [], [0 0 0]);; x => [0; 15; 3]
        [l.ineqlin, l.lower] => [0 1; 1.5 0; 0.5 0]
        [~, ~, flag] = linprog([1 1], [1 1], 1);; flag => -3
        intlinprog([8; 1], 2, [-1 -2; -4 -1; 2 1], [14; -33; 20]) => [6.5; 7]
        t = [0.9 1.5 13.8 19.8 24.1 28.2 35.2 60.3 74.6 81.3]; decay = @(x, t) x(1) * exp(x(2) * t); \
            y = [455.2 428.6 124.1 67.3 43.2 28.1 13.1 -0.4 -1.3 -1.5];; lsqcurvefit(decay, [100 -1], t, y) => [498.8309 -0.1013]
        nlinfit([t 3], [y NaN], decay, [400 -0.2]) => [498.8309 -0.1013]
        lsqnonlin(@(x) x - [3 4], [0 0], [], [1 9]) => [1 4]
        """,
        within=1e-4,
    )


def test_constrained_least_squares_agree_with_scipy(holds):
    source, lines = np.random.default_rng(0), []
    for _ in range(8):
        matrix, wanted = source.normal(size=(6, 4)).round(2), source.normal(size=6).round(2)
        best = scipy.optimize.lsq_linear(matrix, wanted, (-0.2, 0.3), "bvls").x.tolist()
        setting = f"C = reshape({matrix.T.ravel().tolist()}, 6, 4); d = {wanted.tolist()}'; o = ones(4, 1);; "
        lines += [
            f"{setting}lsqlin(C, d, [], [], [], [], -0.2 * o, 0.3 * o)' => {best}",
            f"lsqnonlin(@(x) C * x - d, 0 * o, -0.2 * o, 0.3 * o)' => {best}",
            f"fmincon(@(x) norm(C * x - d)^2, o, eye(4), 0.3 * o, [], [], -0.2 * o)' => {best}",
        ]
    holds("\n".join(lines), within=1e-6)


def test_integrals_have_matlabs_errors(holds):
    holds(
        """
        [q, count] = quad(@humps, 0, 1);; [q, count] => [29.85832612842764 145]
        [q, count] = quadl(@humps, 0, 1);; [q, count] => [29.85832539568428 198]
        [quad('x^2', 0, 1), quad(@(x, c) c * x, 0, 1, [], [], 4)] => [1/3 2]
        dblquad(@(x, y) y * sin(x) + x * cos(y), pi, 2 * pi, 0, pi) => -9.8696043772 +- 1e-10
        triplequad(@(x, y, z) x + y * z, 0, 1, 0, 2, 0, 3) => 12
        integral(@log, 0, 1) => -1.000000010959678
        integral(@(x) x .^ 5 .* exp(-x) .* sin(x), 0, Inf, 'RelTol', 1e-8, 'AbsTol', 1e-13) => -14.999999999998364
        integral(@(z) 1 ./ (2 * z - 1), 0, 0, 'Waypoints', [1 + 1i, 1 - 1i]) => -pi * 1i
        integral(@(x) [1 x; x^2 0], 1, 0, 'ArrayValued', true) => -[1 1/2; 1/3 0]
        [integral(@(x) exp(-x .^ 2), -Inf, Inf), integral(@exp, -Inf, 0), integral(@exp, 2, 2)] => [sqrt(pi) 1 0] +- 1e-9
        integral(@(x) abs(x - 0.3), 0, 1, 'Waypoints', 0.3) => 0.29
        """,
        within=1e-13,
    )
