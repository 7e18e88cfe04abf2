function answer = is_dense_system(A, B)
% Return whether these are a full matrix and right-hand sides that fit it.
answer = (isfloat(A) || islogical(A)) && (isfloat(B) || islogical(B)) && ~isobject(A) && ~isobject(B) ...
         && ismatrix(A) && ismatrix(B) && numel(A) > 1 && ~isempty(B) && rows(A) == rows(B);
if answer && issparse(A)
    answer = false;
    if size(A, 1) < size(A, 2)
        gdp_differs('mldivide', 'For a sparse system with more unknowns than equations, MATLAB finds another solution.');
    end
end
end
