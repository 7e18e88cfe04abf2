function [signal, errors] = dpcmdeco(index, codebook, predictor)
% Undo dpcmenco.
% Source: MATLAB's reference page for dpcmdeco.
errors = reshape(codebook(index + 1), size(index));
signal = filter(1, [1, -predictor(2:end)(:).'], errors);
end
