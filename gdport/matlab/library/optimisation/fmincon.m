function [x, value, flag, output, lambda, gradient, hessian] = fmincon(fun, x, varargin)
% Return a constrained minimum by sequential quadratic programming, whichever Algorithm is asked for.
% Source: Nocedal and Wright, "Numerical Optimization" (2006), chapter 18; MATLAB's reference page for fmincon.
if isstruct(fun)
    [fun, x, varargin{1:8}] = unpacked(fun, 'objective', 'x0', 'Aineq', 'bineq', 'Aeq', 'beq', 'lb', 'ub', 'nonlcon', 'options');
end
varargin(end + 1:8) = {[]};
declare_other_path('fmincon');
[shape, n, options, parameters] = deal(size(x), numel(x), varargin{8}, varargin(9:end));
linear = linear_constraints(n, varargin);
if any(linear.low > linear.high), error('fmincon: a lower bound exceeds its upper bound'); end
[fun, nonlinear] = deal(objective_of('fmincon', fun, parameters, options), @(x) deal([], []));
if ~isempty(varargin{7}), nonlinear = gdp_solver_function(varargin{7}, parameters); end
[fun, nonlinear] = deal(@(z) fun(reshape(z, shape)), @(z) nonlinear(reshape(z, shape)));
x = min(max(double(x(:)), linear.low), linear.high);
if ~any(strcmp(setting(options, 'Algorithm', ''), {'sqp', 'active-set'}))
    % MATLAB's default method never evaluates on a bound, and objectives such as x*log(x) rely on that.
    margin = @(bound) min(1e-10 * max(abs(bound), 1), min((linear.high - linear.low) / 4, realmax));
    [linear.low, linear.high] = deal(linear.low + margin(linear.low), linear.high - margin(linear.high));
    is_outside = x < linear.low | x > linear.high;
    inset = min(0.01 * max(abs(x), 1), (linear.high - linear.low) / 2);
    x(is_outside) = min(max(x, linear.low + inset), linear.high - inset)(is_outside);
end
[values, inequalities] = stacked(fun, nonlinear, x);
if ~all(isfinite(values)) || ~isreal(values), error('fmincon: a function is undefined at the initial point'); end
% Every constraint is a row of `sides` <= 0, or = 0 where `is_equation`. The nonlinear ones come first.
count = numel(values) - 1;
is_equation = [(1:count).' > inequalities; false(size(linear.b)); true(size(linear.e))];
sides = @(z, values) [values(2:end)(:); linear.A * z - linear.b; linear.E * z - linear.e];
excess = @(sides) max(sides, -sides .* is_equation);
watcher = watcher_of(options, parameters);
[hessian, penalty, evaluations, flag, step] = deal(eye(n), 0, 1, 0, []);
[feasible, optimal] = deal(setting(options, 'TolCon', 1e-6), min(setting(options, 'TolFun', 1e-6), 1e-6) / 100);
for iterations = 0:setting(options, 'MaxIter', 1000)
    [slopes, spent] = derivatives(fun, nonlinear, x, values, linear, options);
    [gradient, normals, evaluations] = deal(slopes(1, :).', [slopes(2:end, :); linear.A; linear.E], evaluations + spent);
    if ~isempty(step), hessian = updated(hessian, step, gradient + normals' * weights - pull, iterations == 1); end
    here = sides(x, values);
    if iterations == 0, hessian = max(1, norm(gradient) / max(1, norm(x))) * hessian; end
    [direction, weights, bounds] = subproblem(hessian, gradient, normals, here, is_equation, linear.low - x, linear.high - x);
    pull = gradient + normals' * weights;
    [violation, optimality] = deal(max([0; excess(here)]), norm(pull - bounds(:, 1) + bounds(:, 2), Inf));
    told = {'iteration', iterations, 'funccount', evaluations, 'fval', values(1), 'constrviolation', violation, ...
            'firstorderopt', optimality, 'gradient', gradient};
    if ~isempty(watcher) && ((iterations == 0 && watcher(reshape(x, shape), 'init', told{:})) ...
                             || watcher(reshape(x, shape), 'iter', told{:}))
        flag = -1;
        break
    end
    if optimality <= optimal && violation <= feasible / 100 && norm(direction) <= 1e-7 * (1 + norm(x)), flag = 1; end
    if flag == 1 || iterations == setting(options, 'MaxIter', 1000), break; end
    penalty = max(1.5 * abs(weights), (penalty + 1.5 * abs(weights)) / 2);
    merit = @(z, values) values(1) + penalty' * excess(sides(z, values));
    promised = min(0, gradient' * direction + penalty' * (excess(here + normals * direction) - excess(here)));
    for share = 2 .^ (0:-1:-40)
        next = min(max(x + share * direction, linear.low), linear.high);
        there = stacked(fun, nonlinear, next);
        evaluations = evaluations + 1;
        is_better = isreal(there) && all(isfinite(there)) && merit(next, there) < merit(x, values) + 1e-4 * share * promised;
        if is_better || norm(next - x) <= 1e-14 * norm(x), break; end
    end
    if ~is_better
        flag = 2 - (optimality <= 1e-5 * max(1, norm(gradient, Inf)) || norm(direction) <= 1e-6 * (1 + norm(x)));
        break
    end
    [step, x, values] = deal(next - x, next, there);
    if values(1) < -1e20 && violation <= feasible, flag = -3; break; end
end
if flag > 0 && violation > feasible, flag = -2; end
[x, value] = deal(reshape(x, shape), values(1));
if ~isempty(watcher), watcher(x, 'done', told{:}); end
message = {'Problem appears unbounded.', 'Converged to an infeasible point.', 'Optimization stopped by the output function.', ...
           'Solver stopped prematurely.', 'Local minimum found that satisfies the constraints.', ...
           'Local minimum possible. Constraints satisfied.'}{flag + 4};
conclude(setting(options, 'Display', 'final'), flag, message);
output = struct('iterations', iterations, 'funcCount', evaluations, 'constrviolation', violation, 'algorithm', 'sqp', ...
                'firstorderopt', optimality, 'message', message);
parts = mat2cell(weights, [inequalities, count - inequalities, numel(linear.b), numel(linear.e)]);
lambda = struct('eqlin', parts{4}, 'eqnonlin', parts{2}, 'ineqlin', parts{3}, 'lower', bounds(:, 1), ...
                'upper', bounds(:, 2), 'ineqnonlin', parts{1});
end

function [values, inequalities] = stacked(fun, nonlinear, x)
value = fun(x);
if ~isscalar(value), error('fmincon: the objective must return a scalar'); end
[c, ceq] = nonlinear(x);
[values, inequalities] = deal(double([value; c(:); ceq(:)]), numel(c));
end

function [slopes, spent] = derivatives(fun, nonlinear, x, values, linear, options)
[knows_objective, knows_constraints] = deal(setting(options, 'GradObj', false), setting(options, 'GradConstr', false));
knows_constraints = knows_constraints && numel(values) > 1;
[slopes, spent] = deal(zeros(numel(values), numel(x)), 1);
if knows_objective, [slopes(1, :), fun, values(1)] = deal(second_output(fun, x)(:), @(~) 0, 0); end
if knows_constraints
    [~, ~, of_inequalities, of_equations] = nonlinear(x);
    [slopes(2:end, :), nonlinear, values] = deal([of_inequalities, of_equations].', @(~) deal([], []), values(1));
end
if ~knows_objective || numel(values) > 1
    [rest, spent] = differences(@(z) stacked(fun, nonlinear, z), x, values, true, linear.low, linear.high);
    slopes(1:rows(rest), :) += rest;
end
end

function [direction, weights, bounds] = subproblem(hessian, gradient, normals, here, is_equation, low, high)
% Return the step of the quadratic model with its multipliers. If the constraints conflict, they are only penalised.
n = numel(gradient);
box = [-eye(n); eye(n)];
limits = [-low; high];
[box, limits, binds] = deal(box(limits < Inf, :), limits(limits < Inf)(:), limits < Inf);
[A, b, E, e] = deal(normals(~is_equation, :), -here(~is_equation)(:), normals(is_equation, :), -here(is_equation)(:));
[direction, inequality, equality, converged] = quadratic_program(hessian, gradient, [box; A], [limits; b], E, e);
if ~converged
    loose = [box, zeros(rows(box), 1); [A; E; -E; zeros(1, n)], -ones(numel(b) + 2 * numel(e) + 1, 1)];
    cost = 100 * (1 + norm(gradient, Inf));
    [direction, inequality] = quadratic_program(blkdiag(hessian, 0), [gradient; cost], loose, [limits; b; e; -e; 0], ...
                                                zeros(0, n + 1), zeros(0, 1));
    equality = reshape(inequality(numel(limits) + numel(b) + 1:end - 1), [], 2) * [1; -1];
    direction(end) = [];
end
[weights, bounds] = deal(zeros(size(here)), zeros(n, 2));
bounds(binds) = inequality(1:numel(limits));
[weights(~is_equation), weights(is_equation)] = deal(inequality(numel(limits) + (1:numel(b))), equality);
direction = direction(:);
end

function hessian = updated(hessian, step, change, is_first)
% Apply the BFGS update, damped so that the matrix stays positive definite.
if is_first && step' * change > 0, hessian = (step' * change) / (step' * step) * eye(numel(step)); end
bend = hessian * step;
curvature = step' * bend;
if step' * change < 0.2 * curvature
    share = 0.8 * curvature / (curvature - step' * change);
    change = share * change + (1 - share) * bend;
end
if curvature > 0, hessian = hessian - bend * bend' / curvature + change * change' / (step' * change); end
end
