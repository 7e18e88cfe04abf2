function mesh = delaunayTriangulation(varargin)
% Return the Delaunay triangulation of points, given as a matrix or as a column for each coordinate.
% Source: MATLAB's documentation of delaunayTriangulation.
if nargin > 1 && ~iscolumn(varargin{end}), error('gdport:option', 'delaunayTriangulation: gdport supports no constraints'); end
gdp_differs('delaunayTriangulation', 'MATLAB may list the same triangles and their corners in another order.');
points = matlab_unique([varargin{:}], 'rows', 'stable');
corners = delaunayn(points);
for at = 1:rows(corners)  % MATLAB's triangles run anticlockwise
    if det(points(corners(at, 2:end), :) - points(corners(at, 1), :)) < 0, corners(at, [1, 2]) = corners(at, [2, 1]); end
end
mesh = triangulation(corners, points);
end
