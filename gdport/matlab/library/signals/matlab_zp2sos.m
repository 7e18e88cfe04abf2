function [sections, gain] = matlab_zp2sos(z, p, gain, direction, scaling)
% Return second-order sections, ending with the poles nearest to the unit circle. Some Forge versions split each pair.
% Source: MATLAB's documentation of zp2sos.
if nargin > 4 && ~strcmpi(scaling, 'none'), error('gdport:option', 'zp2sos: gdport supports no scaling'); end
[z, p] = deal(z(:), p(:));
sections = zeros(0, 6);
while ~isempty(p)
    [poles, p] = next_pair(p, @(points) abs(1 - abs(points)), mod(nnz(~imag(p)), 2) && any(imag(p)));
    [nulls, z] = next_pair(z, @(points) abs(points - poles(1)), false, numel(poles));
    order = max(numel(poles), numel(nulls));
    row = [zeros(1, order - numel(nulls)), poly(nulls), zeros(1, 2 - order), poly(poles), zeros(1, 2 - numel(poles))];
    sections = [real(row); sections];
end
if ~isempty(z), error('zp2sos: there must not be more zeros than poles'); end
if size(sections, 1) > 1, gdp_differs('zp2sos', 'MATLAB may pair and order the sections in another way.'); end
if nargin > 3 && strcmpi(direction, 'down'), sections = flipud(sections); end
if nargout < 2, sections(1, 1:3) = gain * sections(1, 1:3); end
end

function [pair, points] = next_pair(points, distance, complex_first, most)
% Take the nearest point with its conjugate, or else the nearest real ones.
[~, order] = sort(distance(points) + 1e9 * (complex_first & ~imag(points)));
points = points(order);
if nargin < 4, most = 2; end
at = find(~imag(points), most);
if ~isempty(points) && imag(points(1)) && (most > 1 || isempty(at))
    [~, partner] = min(abs(points(2:end) - conj(points(1))));
    at = [1, 1 + partner];
end
pair = points(at);
points(at) = [];
end
