function state = matlab_filtic(varargin)
% Return the state of a filter after given outputs and inputs. The Forge package gives a column.
% Source: Ingle and Proakis, Digital Signal Processing Using MATLAB, "Solutions of the Difference Equations".
state = filtic(varargin{:})(:).';
end
