"""The thresholds that decide what is served, each with its reason."""

# Two matrices, spectra or times are the same within this share of their largest element. It is the default tolerance of
# a comparison, so whatever counts as the same here would pass as a result too.
SAME = 1e-9
# The same for single precision, which keeps about seven digits.
SAME_IN_SINGLE = 1e-5
# Eigenvalues within so many times that distance of each other share a subspace, as rounding mixes their vectors.
CLUSTER = 10
# A vector lies in a subspace within so many times that distance. Rounding moves it by about eps over the gap between
# the eigenvalues. No error is hidden by this, since the served vectors are combinations of the port's own.
SUBSPACE = 100

# Solvers agree within this multiple of the sum of their tolerances. A tolerance bounds the error of one step, and the
# error of the answer is commonly a few times that.
TOLERANCES = 10
# Whatever the tolerances, answers that differ by this share of their scale differ. An absolute tolerance would
# otherwise excuse any error in a problem whose numbers are all tiny.
LOOSEST = 0.05

# A call of the port's is compared with so many of the reference's on each side of the last that was served. Ports keep
# the order of calls but for a few, and each comparison costs about as much as the call.
NEIGHBOURS = 8
# No more of the port's calls than this are compared. It is ten times what the runtime's gdp_keep.m records.
MOST_CALLS = 2000

# How many quantities of one kind a loop may draw in turn, where the other side draws each in bulk. Loops seldom draw
# more, and each choice costs a run.
LANES = (1, 2, 3, 4)
# A chaotic trajectory is solved again stretch by stretch only up to this many stretches, which take a few seconds.
MOST_STEPS = 5_000
