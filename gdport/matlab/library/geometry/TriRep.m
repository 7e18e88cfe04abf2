function mesh = TriRep(varargin)
% Return a triangulation, under its former name.
% Source: MATLAB's documentation of TriRep.
mesh = triangulation(varargin{:});
end
