function [x, inequality, equality, converged, iterations] = quadratic_program(H, g, A, b, E, e)
% Minimise x'Hx/2 + g'x subject to A x <= b and E x = e, for a convex H, and return the multipliers too.
% Source: Nocedal and Wright, "Numerical Optimization" (2006), algorithm 16.4.
[n, m, p] = deal(numel(g), numel(b), numel(e));
warning('off', 'Octave:singular-matrix', 'local');
warning('off', 'Octave:nearly-singular-matrix', 'local');
if n > 50 && nnz(A) < numel(A) / 10, A = sparse(A); end  % bounds make up most of a large problem's rows
[x, equality] = deal(zeros(n, 1), zeros(p, 1));
[slack, inequality] = deal(max(abs(b), 1), repmat(max(1, sqrt(norm(g, Inf))), m, 1));
reach = @(z, change) min([1; -z(change < 0) ./ change(change < 0)]);
for iterations = 0:100
    [dual, primal, equal] = deal(H * x + g + A' * inequality + E' * equality, A * x + slack - b, E * x - e);
    gap = slack' * inequality;
    converged = norm(dual, Inf) <= 1e-9 * (1 + norm(g, Inf) + norm(H * x, Inf)) ...
                && norm([primal; equal] ./ (1 + abs([b; e])), Inf) <= 1e-9 && gap <= 1e-11 * (1 + abs(g' * x));
    if converged || ~isfinite(gap), break; end
    % The shifts keep the system regular where constraints repeat, or the objective is flat.
    [lower, upper, order] = lu(full([H + A' * (sparse(1:m, 1:m, inequality ./ slack) * A) + 1e-12 * eye(n), E'; E, -1e-12 * eye(p)]));
    target = -slack .* inequality;
    for stage = 1:2
        step = upper \ (lower \ (order * [-dual - A' * ((target + inequality .* primal) ./ slack); -equal]));
        by_slack = -primal - A * step(1:n);
        by_multiplier = (target - inequality .* by_slack) ./ slack;
        share = reach([slack; inequality], [by_slack; by_multiplier]);
        centring = ((slack + share * by_slack)' * (inequality + share * by_multiplier) / gap) ^ 3;
        target = target - share * by_slack .* by_multiplier + centring * gap / m;
    end
    share = min(1, 0.995 * share + (m == 0));
    [x, equality] = deal(x + share * step(1:n), equality + share * step(n + 1:end)(:));
    [slack, inequality] = deal(slack + share * by_slack, inequality + share * by_multiplier);
end
% The constraints that hold with equality give the solution exactly, where they determine it.
active = inequality > slack;
held = [A(active, :); E];
exact = full([H, held'; held, zeros(rows(held))]) \ [-g; b(active)(:); e];
[point, multipliers] = deal(exact(1:n), exact(n + 1:end)(:));
is_solution = all(A * point - b <= 1e-10 * (1 + abs(b))) && all(multipliers(1:nnz(active)) >= 0) ...
              && norm(held * point - [b(active)(:); e], Inf) <= 1e-10 * (1 + norm([b(active)(:); e], Inf)) ...
              && norm(H * point + g + held' * multipliers, Inf) <= 1e-10 * (1 + norm(g, Inf));
if is_solution
    [x, equality, converged] = deal(point, multipliers(nnz(active) + 1:end)(:), true);
    [inequality(active), inequality(~active)] = deal(multipliers(1:nnz(active)), 0);
end
end
