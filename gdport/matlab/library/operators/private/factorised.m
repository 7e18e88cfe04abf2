function [factors, condition] = factorised(A)
% Return the factors of a large square matrix, and a reciprocal condition number that is exact where it is small.
% There are none for a matrix that is small, triangular or singular. The last are kept, since loops that step through
% time solve with one matrix again and again, and Octave may have a far slower BLAS than MATLAB.
persistent last kept kept_condition
if size_equal(A, last) && isa(A, class(last)) && all(A(:) == last(:))
    [factors, condition] = deal(kept, kept_condition);
    return
end
[factors, condition] = deal([], 0);
if rows(A) >= 100 && isa(A, 'double') && any(strcmpi(matrix_type(A), {'full', 'positive definite'}))
    [factors, condition] = triangles(A);
end
if ~(condition > 1e-10), condition = rcond(A); end
if ~(condition > eps(class(A))), factors = []; end
if rows(A) <= 4000, [last, kept, kept_condition] = deal(A, factors, condition); end
end

function [factors, bound] = triangles(A)
% The product of the factors' reciprocal conditions is a lower bound on that of A, and far cheaper.
% They are kept sparse, since Octave estimates the condition of a full triangle again at every solve.
failed = true;
if strcmpi(matrix_type(A), 'positive definite'), [U, failed] = chol(A); end
if failed, [L, U, order] = lu(A, 'vector'); else, [L, order] = deal(U', 1:rows(A)); end
bound = rcond(L) * rcond(U);
factors = struct('L', sparse(L), 'U', sparse(U), 'order', order);
end
