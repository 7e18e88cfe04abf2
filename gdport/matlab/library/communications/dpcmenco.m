function [index, errors] = dpcmenco(signal, codebook, partition, predictor)
% Encode a signal by quantising how far each sample lies from its prediction.
% Source: MATLAB's reference page for dpcmenco.
[index, errors] = deal(zeros(size(signal)));
past = zeros(numel(predictor) - 1, 1);
for at = 1:numel(signal)
    predicted = predictor(2:end)(:).' * past;
    index(at) = sum(signal(at) - predicted > partition);
    errors(at) = codebook(index(at) + 1);
    past = [predicted + errors(at); past(1:end - 1)];
end
end
