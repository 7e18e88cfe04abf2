function mesh = DelaunayTri(varargin)
% Return a Delaunay triangulation, under its former name.
% Source: MATLAB's documentation of DelaunayTri.
mesh = delaunayTriangulation(varargin{:});
end
