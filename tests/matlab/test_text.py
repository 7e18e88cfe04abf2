"""Functions of character arrays and cell arrays of them. The values follow the examples in MATLAB's documentation."""


def test_searching_and_editing(holds):
    holds(r"""
        contains({'Mary Ann', 'Paul'; 'x', ''}, {'Ann', 'Paul'}) => [true true; false false]
        contains('Anne', 'anne', 'IgnoreCase', true) => true
        contains('abc', '') => true
        matches({'Mercury', 'Mars'}, {'mars'}, 'IgnoreCase', true) => [false true]
        count({'red green red', 'aaaa'}, {'red', 'aa'}) => [2 2]
        startsWith({'abc', 'a b'}, 'a ') => [false true]
        endsWith({'abc ', 'abc', ''}, {'c', 'x'}) => [false true false]
        replace('aaa', 'aa', 'b') => 'ba'
        replace({'ab', 'c'}, {'a', 'b'}, {'b', 'c'}) => {'bc', 'c'}
        erase('aaa the end', {'aa', 'the '}) => 'a end'
        strip('  a b  ') => 'a b'
        strip({'00120', '0'}, 'left', '0') => {'120', ''}
        pad({'a'; 'abc'}) => {'a  '; 'abc'}
        pad('ab', 5, 'both', '.') => '.ab..'
        pad('7', 3, 'left', '0') => '007'
        strlength({'ab', ''}) => [2 0]
        reverse({'abc'}) => {'cba'}
        append('a ', 'b') => 'a b'
        append({'a'; 'b'}, {'1', '2'}) => {'a1', 'a2'; 'b1', 'b2'}
        extractBefore('peppers and onions', ' and') => 'peppers'
        extractBefore({'ab', 'cd'}, 'b') => {'a', ''}
        extractAfter({'Edgar Allen', 'Louisa May'}, [6 7]) => {'Allen', 'May'}
        extractAfter('a.b.c', '.') => 'b.c'
        extractBetween('<a><bc>', '<', '>') => {'a'; 'bc'}
        extractBetween('a|b|c|d|', '|', '|', 'Boundaries', 'inclusive') => {'|b|'; '|d|'}
        extractBetween({'abcd'; 'efgh'}, 2, 3) => {'bc'; 'fg'}
        extractBetween('abc', 'x', 'y') => cell(0, 1)
        replaceBetween('The quick brown fox', 'quick ', ' fox', 'red') => 'The quick red fox'
        eraseBetween('abcdef', 2, 5, 'Boundaries', 'exclusive') => 'abef'
        insertAfter('a b c', ' ', '-') => 'a -b -c'
        insertBefore({'abc'}, 2, 'X') => {'aXbc'}
        strcat(sprintf('a\n'), ' b ', 'c') => 'a bc'
        strcat({'a '}, 'b') => {'a b'}
        strfind([1 2 3 2 3], [2 3]) => [2 4]
        strfind([true false false true], [0 1]) => 3
        [isvarname('_a'), isvarname('until'), isvarname('end')] => [false true false]
    """)


def test_splitting_and_joining(holds):
    holds(r"""
        split('a b  c') => {'a'; 'b'; ''; 'c'}
        split({'a,b'; 'c,d'; 'e,f'}, ',') => {'a', 'b'; 'c', 'd'; 'e', 'f'}
        split({'a,b'; 'c,d'; 'e,f'}, ',', 1) => {'a', 'c', 'e'; 'b', 'd', 'f'}
        size(split({'a,b', 'c,d', 'e,f'}, ',')) => [1 3 2]
        split('a,b', ',', 2) => {'a', 'b'}
        [~, found] = split('a,b;c', {',', ';'});; found => {','; ';'}
        splitlines(sprintf('a\r\nb\n')) => {'a'; 'b'; ''}
        join({'a', 'b'; 'c', 'd'}) => {'a b'; 'c d'}
        join({'a', 'b'; 'c', 'd'}, '-', 1) => {'a-c', 'b-d'}
        join({'x', 'y', 'z'}, {' + ', ' = '}) => {'x + y = z'}
        join({'x'; 'y'; 'z'}, '') => {'xyz'}
        join({'x'}) => {'x'}
        strsplit('bacon, lettuce, and tomato', {', ', ', and '}) => {'bacon', 'lettuce', 'and tomato'}
        strsplit('bacon, lettuce, and tomato', {', and ', ', '}) => {'bacon', 'lettuce', 'tomato'}
        strsplit(sprintf('a\t\tb.c'), {'\t', '.'}) => {'a', 'b', 'c'}
    """)


def test_regular_expressions(holds):
    holds(r"""
        [regexp('a (b)', '('), regexp('a (b)', ')'), regexp('a[*', '['), regexp('a[*', '*')] => [3 5 2 3]
        regexprep('f(x)+1', ')', ']') => 'f(x]+1'
        regexp('ab', '(x)?(y)?(a)(z)?(z)?(b)(w)?', 'tokens', 'once') => {'', '', 'a', '', '', 'b', ''}
        regexp('ab', '(x)?(a)(z)?(b)', 'tokenExtents', 'once') => [1 0; 1 1; 2 1; 2 2]
        regexp('ab', '(a)(?:(x)y)?(b)', 'tokens') => {{'a', '', 'b'}}
        regexp('andy andrew', '(and(y|rew))', 'tokens') => {{'andy'}, {'andrew'}}
        regexp('andy ted andrew', 'and(y|rew)|(t)e(d)', 'tokens') => {{'y'}, {'t', 'd'}, {'rew'}}
        regexp('a1b2', '\d', 'tokens') => {{'1'}, {'2'}}
        regexp('ab ab', '(?<x>ab) \k<x>', 'match') => {'ab ab'}
        regexp('<b>x</b>', '<((\w)+)>(.*)</\1>', 'tokens', 'once') => {'b', 'x'}
        regexp('a(b', '[(](b)', 'tokens', 'once') => {'b'}
        s = regexp('1/2', '(?<a>\d)/(?<b>\d)', 'names');; s.b => '2'
        [t, m] = regexpi('xAB', '(a)b', 'tokens', 'match');; {t, m} => {{{'A'}}, {'AB'}}
        [a, b] = regexp('xab', 'ab');; [a, b] => [2 3]
        regexp('zz', 'a') => []
        regexp('zz', 'a', 'match') => {}
        regexp('ab', 'b', 'forceCellOutput') => {2}
        regexp({'a1'; 'b'}, '(\w)(\d)', 'tokens', 'once') => {{'a', '1'}; {}}
        regexprep('internationalization', '(^\w)(\w*)(\w$)', '$1${num2str(length($2))}$3') => 'i18n'
        regexprep('here. it''s', '(^|\.)\s*.', '${upper($0)}') => 'Here. It''s'
        regexprep('ab', '(\w)', '${upper($1)}-') => 'A-B-'
        n = 3;; regexprep('a', 'a', '${repmat($0, 1, n)}') => 'aaa'
        regexprep('My flowers may in May', 'M(\w+)y', 'April', 'preservecase') => 'My flowers april in April'
        regexprep('abab', 'a', 'x', 2) => 'abxb'
        regexprep('Norma Baker', '(?<a>\w+) (?<b>\w+)', '$<b>,\t$<a>\$') => sprintf('Baker,\tNorma$')
        regexprep({'abc'}, '(x)?((b)c)', '[$1|$2]') => {'a[|bc]'}
        regexprep('a.b', {'\.', 'b'}, {'', 'c'}) => 'ac'
    """)
