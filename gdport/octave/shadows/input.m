function answer = input(prompt, varargin)
% A script's question goes to gdport through a file, and so does the answer. Nobody answers a function's.
folder = gdp_stage('folder');
prompt = strrep(prompt, '\n', newline());
if isempty(folder)
    error('gdport:input', 'the code asks "%s" and waits for someone to type; pass that value as an argument', strtrim(prompt));
end
gdp_stage('unwind');
fflush(stdout);
file = fopen([folder, '/asking'], 'w');
fwrite(file, prompt);
fclose(file);
builtin('rename', [folder, '/asking'], [folder, '/question']);
while ~exist([folder, '/answer'], 'file'), builtin('pause', 0.005); end
reply = fileread([folder, '/answer']);
builtin('unlink', [folder, '/answer']);
if isempty(reply)
    gdp_stage('end', 'gdport:input', ...
              sprintf('the script asks "%s", and no answer is left. Add one with --input.', strtrim(prompt)));
end
answer = reply(1:end - 1);
if nargin > 1
    if isempty(answer), answer = ''; end
elseif all(isspace(answer))
    answer = [];
else
    try
        answer = evalin('caller', [answer, ';']);
    catch
        gdp_stage('end', 'gdport:input', sprintf(['the answer %s to "%s" is not a MATLAB expression. ', ...
                  'Give a number, [1 2 3], or text in single quotes.'], answer, strtrim(prompt)));
    end
end
end
