function [components, variances, explained] = matlab_pcacov(covariance)
% Return principal components. MATLAB makes the largest element of each positive.
% Source: MATLAB's documentation of pcacov and pca.
[~, S, components] = svd(covariance);
[~, largest] = max(abs(components), [], 1);
components = components .* sign(components(largest + rows(components) * (0:columns(components) - 1)));
variances = diag(S);
explained = 100 * variances / sum(variances);
end
