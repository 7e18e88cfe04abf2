function found = ismembc(A, sorted)
% Return which elements of A are in a sorted vector.
% Source: Yair Altman, "ismembc - undocumented helper function".
found = lookup(sorted(:), A, 'b');
end
