classdef triangulation
% Triangles or tetrahedra, as rows of numbers of points.
% Source: MATLAB's documentation of triangulation.
    properties
        Points
        ConnectivityList
    end
    properties (Dependent, Hidden)  % the names that TriRep had
        X
        Triangulation
    end
    methods
        function points = get.X(mesh), points = mesh.Points; end
        function corners = get.Triangulation(mesh), corners = mesh.ConnectivityList; end
        function mesh = triangulation(corners, varargin), [mesh.ConnectivityList, mesh.Points] = deal(double(corners), [varargin{:}]); end
        function varargout = size(mesh, varargin), [varargout{1:max(nargout, 1)}] = size(mesh.ConnectivityList, varargin{:}); end
        function value = subsref(mesh, at)
            if strcmp(at(1).type, '()'), value = subsref(mesh.ConnectivityList, at); else, value = builtin('subsref', mesh, at); end
        end
        function pairs = edges(mesh)
            ends = nchoosek(1:columns(mesh.ConnectivityList), 2);
            pairs = unique(sort([mesh.ConnectivityList(:, ends(:, 1))(:), mesh.ConnectivityList(:, ends(:, 2))(:)], 2), 'rows');
        end
        function normals = faceNormal(mesh, varargin)
            [a, b, c] = corners_of(mesh, varargin);
            normals = cross(postpad(b - a, 3, 0, 2), postpad(c - a, 3, 0, 2), 2);
            normals = normals ./ vecnorm(normals, 2, 2);
        end
        function [centres, radii] = incenter(mesh, varargin)
            [a, b, c] = corners_of(mesh, varargin);
            sides = [vecnorm(b - c, 2, 2), vecnorm(c - a, 2, 2), vecnorm(a - b, 2, 2)];
            half = sum(sides, 2) / 2;
            [centres, radii] = deal((sides(:, 1) .* a + sides(:, 2) .* b + sides(:, 3) .* c) ./ (2 * half), sqrt(prod(half - sides, 2) ./ half));
        end
        function [centres, radii] = circumcenter(mesh, varargin)
            [a, b, c] = corners_of(mesh, varargin);
            [A, B, C] = deal(sumsq(b - c, 2), sumsq(c - a, 2), sumsq(a - b, 2));
            weights = [A .* (B + C - A), B .* (C + A - B), C .* (A + B - C)];
            centres = (weights(:, 1) .* a + weights(:, 2) .* b + weights(:, 3) .* c) ./ sum(weights, 2);
            radii = vecnorm(centres - a, 2, 2);
        end
        function others = neighbors(mesh, varargin)
            [~, partners] = facets_of(mesh);
            others = reshape(mod(partners - 1, rows(mesh.ConnectivityList)) + 1, size(mesh.ConnectivityList))([varargin, {':'}]{1}, :);
        end
        function [facets, points] = freeBoundary(mesh)
            gdp_differs('freeBoundary', 'MATLAB may list the same facets in another order.');
            [facets, partners] = facets_of(mesh);
            facets = facets(isnan(partners), :);
            for at = 2:rows(facets) * (columns(facets) == 2)  % edges follow one another
                next = at - 1 + [find(facets(at:end, 1) == facets(at - 1, 2), 1); 1](1);
                facets([at, next], :) = facets([next, at], :);
            end
            if nargout > 1
                [used, ~, facets(:)] = unique(facets);
                points = mesh.Points(used, :);
            end
        end
        function [hull, volume] = convexHull(mesh), [hull, volume] = matlab_convhull(mesh.Points); end
        function [found, weights] = pointLocation(mesh, varargin), [found, weights] = tsearchn(mesh.Points, mesh.ConnectivityList, [varargin{:}]); end
        function [found, distance] = nearestNeighbor(mesh, varargin), [found, distance] = dsearchn(mesh.Points, [varargin{:}]); end
        function varargout = triplot(mesh, varargin)
            [varargout{1:nargout}] = triplot(mesh.ConnectivityList, mesh.Points(:, 1), mesh.Points(:, 2), varargin{:});
        end
        function varargout = trisurf(mesh, varargin), [varargout{1:nargout}] = trisurf(mesh.ConnectivityList, num2cell(mesh.Points, 1){:}, varargin{:}); end
        function varargout = trimesh(mesh, varargin), [varargout{1:nargout}] = trimesh(mesh.ConnectivityList, num2cell(mesh.Points, 1){:}, varargin{:}); end
    end
    methods (Hidden)
        function [facets, partners] = facets_of(mesh)
            % Return the facet opposite each corner, and the row of the same facet in the neighbour, or NaN.
            opposite = {[2 3; 3 1; 1 2], [2 3 4; 1 4 3; 1 2 4; 1 3 2]}{columns(mesh.ConnectivityList) - 2};
            facets = reshape(mesh.ConnectivityList(:, opposite), [], columns(opposite));
            [sorted, order] = sortrows(sort(facets, 2));
            shared = find(~any(diff(sorted, 1, 1), 2));
            partners = NaN(rows(facets), 1);
            partners(order([shared; shared + 1])) = order([shared + 1; shared]);
        end
        function [a, b, c] = corners_of(mesh, chosen)
            corners = mesh.ConnectivityList([chosen, {':'}]{1}, :);
            if columns(corners) ~= 3, error('gdport:unsupported', 'gdport works this out for triangles only.'); end
            [a, b, c] = deal(mesh.Points(corners(:, 1), :), mesh.Points(corners(:, 2), :), mesh.Points(corners(:, 3), :));
        end
    end
end
