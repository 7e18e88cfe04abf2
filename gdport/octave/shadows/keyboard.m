function keyboard(varargin)
% Nobody is there to type at the debugger's prompt.
error('gdport:keyboard', 'the code calls keyboard, which waits for someone to type; remove that line');
end
