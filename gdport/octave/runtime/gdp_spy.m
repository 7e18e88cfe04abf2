function varargout = gdp_spy(text, callee, varargin)
% Call a handle for the reference, and reply with each new way in which it is called.
persistent seen
way = [text, sprintf(' %d', nargout, sign(cellfun('size', varargin, 2) - cellfun('size', varargin, 1)))];
if ~any(strcmp(way, seen))
    seen{end + 1} = way;
    gdp_emit('spied', text, nargout, varargin);
end
[varargout{1:nargout}] = callee(varargin{:});
end
