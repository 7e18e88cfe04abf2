function [folder, name, extension, version] = matlab_fileparts(path)
% Return the parts of a path. Octave refuses a cell array of paths.
% Source: MATLAB's documentation of fileparts.
version = '';  % which releases before R2011b gave
if iscell(path)
    [folder, name, extension] = cellfun(@fileparts, path, 'UniformOutput', false);
else
    [folder, name, extension] = fileparts(path);
end
end
