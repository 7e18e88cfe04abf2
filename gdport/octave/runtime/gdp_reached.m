function gdp_reached(statement)
% Note that a run has reached a statement. 'start' and 'finish' bracket the run.
persistent reached
if ~ischar(statement)
    reached(statement + 1) = true;
elseif strcmp(statement, 'start')
    mlock();
    reached = false(1, 0);
else
    gdp_emit('reached', find(reached) - 1);
end
end
