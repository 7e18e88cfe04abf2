function joined = matlab_blkdiag(varargin)
% Return a block diagonal matrix. Octave refuses logical blocks.
% Source: MATLAB's documentation of blkdiag.
% Octave agrees on: blkdiag(number, number); blkdiag(number, number, number)
is_logical = cellfun('islogical', varargin);
for at = find(is_logical)(:).', varargin{at} = double(varargin{at}); end
joined = blkdiag(varargin{:});
if all(is_logical), joined = logical(joined); end
end
