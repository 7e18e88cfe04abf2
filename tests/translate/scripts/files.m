rng(7);
A = rand(3, 2); dice = randi(6, 2, 3); order = randperm(5); z = A(:, 1) + 1i;
s.name = 'ab'; s.parts = {1, [2 3]};
save kept A z s
clear A z s
load kept
total = sum(A(:)) + z(2) + s.parts{2}(1);
writematrix(A, 'a.csv'); B = readmatrix('a.csv');
fid = fopen('b.txt', 'w');
if fid < 0, error('cannot write'); end
fprintf(fid, 'first name,score\n'); fprintf(fid, '%s,%d\n', 'ann', 3, 'bo', 5, 'cy', 4); fclose(fid);
fid = fopen('b.txt'); heading = fgetl(fid); C = textscan(fid, '%s %f', 'Delimiter', ','); fclose(fid);
fid = fopen('a.csv'); D = fscanf(fid, '%f,%f', [2 Inf]); fclose(fid);
T = readtable('b.txt');
T.twice = 2 * T.score;
best = sortrows(T(T.score > 3, :), 'score', 'descend');
fprintf('%s has %d of %d\n', best.firstName{1}, best{1, 'twice'}, height(T));
writetable(best, 'best.csv');
names = ["p"; "q"; "r"] + (1:3)';
U = table(names, B(:, 1), 'VariableNames', {'name', 'value'})
for name = ["u", "v"], disp(name + names(2)); end
imwrite(uint8(40 * dice), 'dice.png'); pixels = imread('dice.png');
audiowrite('a.wav', [0; 0.25; -0.5], 8000, 'BitsPerSample', 16); [sound_wave, rate] = audioread('a.wav');
v = input('Numbers? '); choice = menu('Which?', 'one', 'two');
picked = v(choice);
M10 = magic(10); I = uint8(M10); blurred = imfilter(I, fspecial('gaussian', [3 4], 1), 'replicate'); edges = imfilter(M10, fspecial('sobel'));
grey = mat2gray(I); wide = padarray(imcomplement(I), [1 2]); small = imresize(I, 0.5);
fid = fopen('log.txt', 'w'); fprintf(fid, "Version\t2\nChannels\t2\t\n\t1\t2\n\t3\t4\n"); fclose(fid);
logged = readmatrix('log.txt'); place = "data\new\theta.csv";
whos; after = length("one");
rows1 = []; for k = 1:2, rows1 = [rows1; table(k, k^2)]; end
rows1(end + 1, :) = {9, 1}; rows2 = [rows1; rows1]; rows3 = struct2table(struct('a', {1, 2}, 'b', {3, 4}));
fid = fopen('labelled.csv', 'w'); fprintf(fid, 'n,p,q\na,1,2\nb,3,4\n'); fclose(fid); labelled = importdata('labelled.csv');
typed = inline(strrep('x^2', '2', '3')); typed(2)
rows2.Properties.VariableNames(1:2) = {'u', 'v'}; rows3.Properties.VariableNames{'b'} = 'w'; card = randi([1 13], 1);
