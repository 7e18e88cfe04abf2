"""Sets, sorting and binning, against the examples and rules of MATLAB's documentation."""


def test_sets(holds):
    holds("""
        [~, k] = ismember([5 3 4 2], [2 4 4 4 6 8]);; k => [0 0 2 1]
        [~, k] = ismember({'b', 'z'}, {'a', 'b', 'b'});; k => [2 0]
        [~, k] = ismember('b', {'b', 'b'});; k => 1
        [~, k] = ismember([1 2; 0 0], [3 4; 1 2; 1 2], 'rows');; k => [2; 0]
        [~, k] = ismember([5 3 4 2], [2 4 4 4 6 8], 'legacy');; k => [0 0 4 1]
        [c, a, b] = unique([9 2 9 5], 'stable');; {c, a, b} => {[9 2 5], [1; 2; 4], [1; 2; 1; 3]}
        [c, ~, b] = unique([9 2; 1 1; 9 2], 'rows', 'stable');; {c, b} => {[9 2; 1 1], [1; 2; 1]}
        [c, ~, b] = unique({'b'; 'a'; 'b'}, 'stable');; {c, b} => {{'b'; 'a'}, [1; 2; 1]}
        [c, a, b] = union([5 7 1], [3 1 1]);; {c, a, b} => {[1 3 5 7], [3; 1; 2], 1}
        [c, a, b] = union([5 5 3], [1 2 5], 'stable');; {c, a, b} => {[5 3 1 2], [1; 3], [1; 2]}
        union([5 NaN 1], [4 NaN NaN]) => [1 4 5 NaN NaN NaN]
        union({'b', 'a'}, 'cat') => {'a', 'b', 'cat'}
        [c, a, b] = intersect([7 1 7 7 4], [7 0 4 4 0], 'stable');; {c, a, b} => {[7 4], [1; 5], [1; 3]}
        [c, a, b] = intersect([2 2; 0 1; 1 2], [1 2; 2 2; 2 2], 'rows');; [c, a, b] => [1 2 3 1; 2 2 1 2]
        {intersect([1 2], 3), intersect([], [1 2]), setdiff(1, 1)} => {zeros(1, 0), zeros(0, 1), zeros(1, 0)}
        [c, a] = setdiff([4 1 3 2 5], [2; 1], 'stable');; {c, a} => {[4 3 5], [1; 3; 5]}
        setdiff({'a', 'b'}, {}) => {'a', 'b'}
        setdiff('hello', 'l') => 'eho'
        [c, a, b] = setxor([5 1 3 3 3], [4 1 2], 'stable');; {c, a, b} => {[5 3 4 2], [1; 3], [1; 3]}
        [t, k] = ismembertol([0.1 * 3, 2], [1 0.3]);; {t, k} => {[true false], [2 0]}
    """)


def test_sorting(holds):
    holds("""
        sort([1+2i 3+1i 1i 0 -1i], 'ComparisonMethod', 'real') => [-1i 0 1i 1+2i 3+1i]
        [s, k] = sort([2 NaN -3], 'MissingPlacement', 'first');; [s; k] => [NaN -3 2; 2 3 1]
        sort([2 NaN -3]', 1, 'descend', 'MissingPlacement', 'last', 'ComparisonMethod', 'abs') => [-3 2 NaN]'
        sortrows([1 2; 1 3; 0 1], 'descend') => [1 3; 1 2; 0 1]
        [~, k] = sortrows([1 2; 1 3; 0 1], [1 2], {'ascend', 'descend'});; k => [3; 2; 1]
        sortrows({'b', 2; 'a', 3; 'c', 1}, [-2 1]) => {'a', 3; 'b', 2; 'c', 1}
        topkrows([1 2; 3 0; 3 1], 2) => [3 1; 3 0]
        [issorted([1 4; 2 5]), issorted([1 1], 'strictascend'), issorted([3 1], 'monotonic')] => [true false true]
        issortedrows([1 2; 1 1], [1 -2]) => true
        perms([3 1 2]) => [2 1 3; 2 3 1; 1 2 3; 1 3 2; 3 2 1; 3 1 2]
    """)


def test_binning(holds):
    holds("""
        accumarray([1; 3], [1 2], [], @min, -1) => [1; -1; 2]
        accumarray([1; 3], [-1 -2], [], @max) => [-1; 0; -2]
        accumarray([1; 3; 1], [1 2 5], [], @mean) => [3; 0; 2]
        histc(2, 1:3) => [0 1 0]
        [n, e] = histcounts([2 3 5 7 11 13 17 19 23 29], 6);; {n, e} => {[2 2 2 2 1 1], 4.9 * (0:6)}
        [n, e] = histcounts([2 3 5 7 11 13 17 19 23 29], 3);; {n, e} => {[4 4 2], [0 10 20 30]}
        [n, e] = histcounts([1 1 3]);; {n, e} => {[2 0 1], 0.5:3.5}
        [n, ~, b] = histcounts([0 1; 2 NaN], [0 1 2]);; {n, b} => {[1 2], [1 2; 2 0]}
        histcounts([0.5 1.5 9], 0:2, 'Normalization', 'pdf') => [1 1] / 3
        [~, e] = histcounts([0.3 1.2], 'BinWidth', 0.5);; e => 0:0.5:1.5
        [~, e] = histcounts([0.3 1.2], 4, 'BinLimits', [0 2]);; e => 0:0.5:2
        histcounts(primes(100), 'BinMethod', 'scott') => [10 7 7 1]
        histcounts2([0.5 1.5 1.5], [0.5 0.5 3], 0:2, [0 1 4]) => [1 0; 1 1]
        discretize([1 1 2 3 6 5 8 10 4 4], 2:2:10) => [NaN NaN 1 1 3 2 4 4 2 2]
        discretize([1 3 5], [1 3 5], [10 20], 'IncludedEdge', 'right') => [10 10 20]
    """)


def test_options_may_be_cut_short(holds):
    holds("""
        A = [2 1; 1 1; 2 1];; {unique(A, 'row'), setdiff(A, [1 1], 'row')} => {[1 1; 2 1], [2 1]}
        {ismember([1 1], A, 'row'), sort([1 2], 'desc')} => {true, [2 1]}
    """)
