function order = filtord(b, a)
% Return the order of a filter, from its coefficients or its second-order sections.
% Source: MATLAB's documentation of filtord.
if nargin < 2, a = 1; end
if isobject(b)
    [b, a] = tf(b);
elseif nargin < 2 && ~isvector(b)
    [b, a] = matlab_sos2tf(b);
end
order = max([find(b, 1, 'last'), find(a, 1, 'last')]) - 1;
end
