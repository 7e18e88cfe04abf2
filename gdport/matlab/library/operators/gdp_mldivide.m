function x = gdp_mldivide(A, B)
% Return A \ B as MATLAB solves it. Where the solution is not unique, Octave gives the one of least norm. MATLAB gives a
% basic solution if A is rectangular, and carries the elimination through if it is square.
% Source: MATLAB's page "mldivide", and Golub and Van Loan, Matrix Computations, "Basic Solutions via QR with Column
% Pivoting".
try
    % For a small matrix, this is the cheapest way to know that the solution is unique.
    if issquare(A) && (issparse(A) || (numel(A) < 10000 && rcond(A) > 1e-6))
        x = A \ B;
        return
    end
catch
    lasterr('');  % rcond takes only floating-point numbers, which is no error of the user's
end
if is_dense_system(A, B)
    x = solution(A, B);
else
    x = A \ B;
end
end
