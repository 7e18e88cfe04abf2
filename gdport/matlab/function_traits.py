"""Common functions by what their first output can be. One that is not listed may give any number, complex too."""

from gdport.matlab.function_families import CLOCKS, DRAWING, PRINTING


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Whole numbers that are not negative, or logical values, whatever the arguments.
WHOLE = _words("""size numel length ndims nnz find any all xor not true false logical nargin nargout exist rank zeros
    ones eye speye cell sub2ind ind2sub randperm strfind strlength height width primes isprime magic histc histcounts
    isempty isnan isinf isfinite isreal isscalar isvector ismatrix isnumeric ischar iscell isstruct isfield isa
    islogical isequal ismember isspace isletter isKey strcmp strcmpi strncmp strncmpi contains startsWith endsWith feof
    bitand bitor bitxor bitshift bitget bin2dec hex2dec""")
ROUNDING = _words("floor ceil round fix sign randi idivide int8 int16 int32 int64 uint8 uint16 uint32 uint64 nextpow2")
# Whole, real or positive wherever all their arguments are.
KEEPING = _words("""min max sum prod cumsum cumprod cummin cummax sort sortrows unique union intersect setdiff mod rem
    gcd lcm factorial nchoosek perms dot kron conv conv2 trace accumarray double single full sparse nonzeros conj deal
    repmat repelem reshape permute squeeze transpose fliplr flipud flip rot90 circshift cat horzcat vertcat diag triu
    tril blkdiag toeplitz meshgrid ndgrid num2cell mat2cell cell2mat""")
MAGNITUDES = _words("abs norm vecnorm hypot std cond rcond rand eps pi realmax realmin Inf inf")
ROOTS = _words("sqrt log log2 log10")  # real for a number that is not negative
ALWAYS_REAL = _words("real imag angle randn NaN nan atan2 atan2d fopen") | CLOCKS | DRAWING | PRINTING - {"input"}
REAL_OF_REAL = _words("""sin cos tan sec csc cot sind cosd tand atan atand sinh cosh tanh asinh exp expm1 expm erf erfc
    gamma nthroot deg2rad rad2deg mean median mode var cov corrcoef diff gradient cross det inv pinv chol lu qr svd
    null orth linspace logspace hilb vander spdiags interp1 interp2 spline pchip ppval polyfit polyval polyder trapz
    cumtrapz filter movmean""")
# These call a handle, and give real numbers if that does on real ones.
CALLING = _words("""feval cellfun arrayfun bsxfun ode45 ode23 ode113 ode15s ode23s fzero fminbnd fminsearch fminunc
    fsolve integral integral2 quad quadl quadgk odeset optimset""")
TEXT = _words("""char sprintf num2str int2str mat2str strcat strvcat strtrim strrep strjoin strsplit regexprep upper
    lower blanks cellstr strtok deblank dec2bin dec2hex fieldnames class fullfile""")
READING = _words("fileread fgetl fgets fscanf textscan textread")
TESTS = _words("true false logical any all xor not isnan isinf isfinite isempty isprime ismember strcmp")
INTEGERS = _words("int8 int16 int32 int64 uint8 uint16 uint32 uint64 intmax intmin imread typecast idivide")
SPARSE = _words("sparse speye spdiags spones sprand sprandn spalloc")
GROWING = _words("factorial prod cumprod nchoosek power pow2 bitshift")
# These only choose or move elements, so text stays text.
MOVING = _words("""sort sortrows unique union intersect setdiff deal repmat repelem reshape permute squeeze transpose
    fliplr flipud flip rot90 circshift cat horzcat vertcat perms num2cell mat2cell cell2mat""")
# These treat a text as numbers or count its characters, and those below depend on where each character stands.
MEASURING = _words("double single abs numel length size isscalar sum max min uint8 uint16 uint32 int32")
BY_POSITION = _words("strfind findstr find fliplr flip sort unique circshift isspace isletter isstrprop num2cell")

FILLED = _words("zeros ones rand randn")  # to the size that their arguments give
ARRAYS = FILLED | _words("""eye speye magic hilb vander toeplitz repmat reshape diag blkdiag kron linspace sparse
    spdiags horzcat vertcat cov""")
ELEMENTWISE = _words("""abs real imag conj sqrt exp log sin cos tan double single full transpose inv pinv chol triu
    tril fliplr flipud sort cumsum""")
