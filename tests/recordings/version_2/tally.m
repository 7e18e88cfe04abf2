function tally(x)
global total
persistent calls
if isempty(calls)
    calls = 0;
end
calls = calls + 1;
total = calls * sum(x);
fprintf('spread %.4f\n', std(x));
plot(x, x .^ 2);
csvwrite('tally.csv', [x, 2 * x]);
end
