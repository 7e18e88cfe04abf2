function x = solution(A, B)
% Return MATLAB's A \ B for a full matrix A.
if islogical(A), A = double(A); end
if islogical(B), B = double(B); end
if ~issquare(A)
    x = basic_solution(full(A), full(B));
    return
end
[factors, condition] = factorised(full(A));
gdp_conditioning(condition);
if isempty(factors) || columns(B) > 8 || ~isa(B, 'double')  % for many columns, the BLAS is faster
    x = regular_solution(A, B);
else
    x = factors.U \ (factors.L \ full(B(factors.order, :)));
end
if isempty(x), x = singular_solution(full(A), full(B)); end
end

function x = basic_solution(A, B)
[m, n] = size(A);
x = zeros(n, size(B, 2), class(A(1) * B(1)));
if ~all(isfinite(A(:)))
    x(:) = NaN;
    return
end
[Q, R, order] = qr(A, 0);
pivots = abs(diag(R(:, 1:min(m, n))));
tolerance = max(m, n) * eps(class(A)) * pivots(1);
kept = 1:sum(pivots > tolerance);
if numel(kept) < min(m, n)
    warning('MATLAB:rankDeficientMatrix', 'Rank deficient, rank = %d, tol = %e.', numel(kept), tolerance);
end
if ~isempty(kept), gdp_conditioning(pivots(kept(end)) / pivots(1)); end
x(order(kept), :) = substituted(R(kept, kept), Q(:, kept)' * B);
end

function x = regular_solution(A, B)
% Return Octave's own solution, or [] if it finds A singular. It does not test a diagonal matrix unless that is full.
warning('error', 'Octave:singular-matrix', 'local');
warning('error', 'Octave:nearly-singular-matrix', 'local');
try
    x = full(A) \ B;
catch caught
    if isempty(strfind(caught.identifier, 'singular')), rethrow(caught); end
    x = [];
end
end

function x = singular_solution(A, B)
if istriu(A)
    U = A;
    x = substituted(U, B);
elseif istril(A)
    U = rot90(A, 2);
    x = flipud(substituted(U, flipud(B)));
else
    [L, U, order] = lu(A, 'vector');
    x = substituted(U, flipud(substituted(rot90(L, 2), flipud(B(order, :)))));
end
if any(diag(U) == 0)
    warning('MATLAB:singularMatrix', 'Matrix is singular to working precision.');
else
    warning('MATLAB:nearlySingularMatrix', ...
            'Matrix is close to singular or badly scaled. Results may be inaccurate. RCOND = %e.', rcond(A));
end
end

function x = substituted(U, B)
% Solve with an upper triangle, even one with zeros on its diagonal, for which Octave would turn to least squares.
if rcond(U) > eps(class(U))
    x = U \ B;
    return
end
x = B + zeros(1, class(U));
for row = size(U, 1):-1:1
    x(row, :) = x(row, :) / U(row, row);
    x(1:row - 1, :) = x(1:row - 1, :) - U(1:row - 1, row) .* x(row, :);
end
end
