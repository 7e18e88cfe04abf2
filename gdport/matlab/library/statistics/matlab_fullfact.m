function design = matlab_fullfact(levels)
% Return every combination of levels. MATLAB changes the first factor fastest, and the Forge package the last.
% Source: MATLAB's documentation of fullfact.
[columns{1:numel(levels)}] = ind2sub([levels(:).', 1], (1:prod(levels)).');
design = [columns{:}];
end
