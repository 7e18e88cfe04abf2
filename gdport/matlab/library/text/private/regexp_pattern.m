function spec = regexp_pattern(pattern)
% Return a regular expression of MATLAB's in two forms for Octave, and its tokens.
% Only the outermost parentheses are tokens, and each alternative of the whole counts its own from 1.
% Octave drops some empty tokens unless they are named, so in `labelled` each token and alternative has a name.
persistent patterns specs
at = find(strcmp(pattern, patterns), 1);
if ~isempty(at), spec = specs{at}; return; end
if ~isempty(regexp(pattern, '(?<!\\)\(\?(\(|<[=!]([^()\\]|\\.)*[*+])', 'once'))
    gdp_differs('regexp', 'Octave treats conditions and look-behinds of unlimited length otherwise than MATLAB.');
end
parts = regexp(pattern, '\\k<\w+>|\\.|\[\^?\]?(\\.|[^\]\\])*\]|\(\?<\w+>|\(\?\([^)]*\)|\(\??|.', 'match');
parts = with_strays_escaped(parts);
labelled = parts;
spec = struct('names', {{}}, 'labels', {{}}, 'alternatives', []);
[groups, token_groups] = deal({}, []);  % the name of each group that Octave numbers, and the number of each token
open = [];  % whether each group around this place is a token
alternative = 1;
for k = 1:numel(parts)
    part = parts{k};
    if part(1) == '('
        is_named = strncmp(part, '(?<', 3);
        open(end + 1) = (isscalar(part) || is_named) && ~any(open);
        if open(end) || is_named, groups{end + 1} = part(4:end - 1); end
        if open(end)
            token_groups(end + 1) = numel(groups);
            spec.names(end + 1) = groups(end);
            spec.labels{end + 1} = sprintf('t%d', numel(groups));
            spec.alternatives(end + 1) = alternative;
            labelled{k} = sprintf('(?<t%d>', numel(groups));
        elseif is_named
            labelled{k} = sprintf('(?<n%d>', numel(groups));
        elseif isscalar(part)
            [parts{k}, labelled{k}] = deal('(?:');
        end
    elseif strcmp(part, ')')
        open = open(1:end - 1);
    elseif strcmp(part, '|') && isempty(open)
        alternative = alternative + 1;
    elseif strncmp(part, '\k<', 3)
        [parts{k}, labelled{k}] = deal(sprintf('\\g{%d}', find(strcmp(part(4:end - 1), groups), 1)));
    elseif numel(part) == 2 && any(part(2) == '123456789') && part(2) - '0' <= nnz(spec.alternatives == alternative)
        [parts{k}, labelled{k}] = deal(sprintf('\\g{%d}', token_groups(spec.alternatives == alternative)(part(2) - '0')));
    end
end
spec.plain = ['', parts{:}];
spec.labelled = ['', labelled{:}];
patterns = [{pattern}, patterns(1:min(end, 63))];
specs = [{spec}, specs(1:min(end, 63))];
end

function parts = with_strays_escaped(parts)
% MATLAB takes a bracket with no partner, and a quantifier with nothing before it, for plain characters.
is_stray = strcmp(parts, '[');
is_stray(1:min(end, 1)) |= any(strcmp([parts, {''}]{1}, {'*', '+', '?'}));
open = [];
for k = find(strncmp(parts, '(', 1) | strcmp(parts, ')'))(:).'
    if parts{k}(1) == '(', open(end + 1) = k; elseif isempty(open), is_stray(k) = true; else, open(end) = []; end
end
is_stray(open) = true;
for k = find(is_stray)(:).', parts{k} = ['\', parts{k}]; end
end
