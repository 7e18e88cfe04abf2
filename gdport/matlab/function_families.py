"""Lists of MATLAB's and Octave's functions by what they do, such as drawing, printing or reading a clock."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The graphics functions, under the file of `library/graphics/private` that carries them out. They replace Octave's, so
# that its other functions, such as freqz and step, plot through them too.
GRAPHICS = {
    "draw_lines": _words("""plot plot3 plotyy semilogx semilogy loglog polar polarplot line animatedline comet comet3
        stairs stem stem3 xline yline"""),
    "draw_points": _words("""scatter scatter3 polarscatter swarmchart swarmchart3 bubblechart bubblechart3 errorbar
        quiver quiver3 spy"""),
    "draw_bars": _words("bar barh area hist histogram pie pie3 boxplot boxchart"),
    "draw_patches": _words("patch fill fill3 rectangle trisurf trimesh"),
    "draw_grids": _words("""surf surfc surfl surface mesh meshc meshz waterfall pcolor contour contourf contour3
        image imagesc imshow heatmap"""),
    "draw_functions": _words("""fplot fplot3 fsurf fmesh fcontour fimplicit ezplot ezplot3 ezpolar ezsurf ezsurfc
        ezmesh ezmeshc ezcontour ezcontourf"""),
    "draw_unread": _words("""bar3 bar3h histogram2 polarhistogram binscatter scatterhist scatterhistogram gplotmatrix
        stackedplot parallelplot parallelcoords wordcloud piechart donutchart violinplot confusionchart biplot
        fimplicit3 slice contourslice coneplot streamslice streamline streamribbon streamtube ribbon tetramesh
        geoplot geoscatter geobubble imshowpair montage xregion yregion corrplot fvtool histfit lsline refline refcurve
        eyediagram scatterplot wvtool lassoPlot rcoplot probplot andrewsplot glyphplot compassplot imcontour
        polarbubblechart plotconfusion plotroc plotmf plotfis gensurf iopzmap plotResiduals
        cellplot warp sigmaplot hsvplot iopzplot normspec streamparticles"""),
    "draw_systems": _words(
        "bodeplot stepplot impulseplot initialplot nyquistplot nicholsplot rlocusplot pzplot lsimplot"
    ),
    "make_labels": _words(
        "title subtitle sgtitle suptitle xlabel ylabel zlabel text annotation clabel legend colorbar"
    ),
    "make_windows": _words("""figure axes polaraxes newplot subplot tiledlayout nexttile hggroup hgtransform waitbar
        dialog msgbox warndlg errordlg helpdlg uifigure uiaxes uicontrol uimenu uicontextmenu uipanel uibuttongroup
        uitable uitab uitabgroup uitoolbar uipushtool uitoggletool uibutton uilabel uislider uiprogressdlg
        uigridlayout uieditfield uidropdown uicheckbox"""),
    "adjust_axes": _words("""hold ishold grid box axis view shading alpha yyaxis colormap colororder caxis clim daspect
        pbaspect xlim ylim zlim rlim thetalim xticks yticks zticks rticks thetaticks xticklabels yticklabels zticklabels
        rticklabels thetaticklabels xtickangle ytickangle ztickangle xscale yscale zscale campos camtarget camup
        camva"""),
    "manage_objects": _words("""gcf gca gco gcbo gcbf groot gobjects get set findobj findall allchild ancestor copyobj
        close clf cla __go_delete__ ishandle ishghandle isgraphics isvalid isaxes isfigure isprop addproperty addpoints
        clearpoints getpoints getappdata setappdata isappdata rmappdata guidata"""),
    "colour_maps": _words("autumn bone cool copper gray hot hsv jet pink spring summer turbo winter"),
    "take_pictures": _words("print saveas savefig hgsave exportgraphics export_fig getframe"),
    "do_nothing": _words("""drawnow shg refresh refreshdata movie light camlight lightangle lighting material hidden
        camorbit camroll camzoom campan camdolly camproj camlookat rotate3d zoom pan brush datacursormode datatip
        linkaxes linkprop linkdata addlistener dellistener datetick xtickformat ytickformat ztickformat gtext whitebg
        colordef orient movegui uistack uiresume axtoolbar fontsize fontname opengl copygraphics truesize impixelinfo
        alphamap spinmap graphics_toolkit plotedit figurepalette cameratoolbar sgrid zgrid ngrid setoptions
        iptsetpref displayEndOfDemoMessage movie2avi rtickangle rtickformat thetatickformat geolimits geobasemap
        bubblesize bubblelegend alim theme enableDefaultInteractivity disableDefaultInteractivity setpixelposition
        plotbrowser propedit cameramenu contourcmap highlight labelnode labeledge hgexport
        sisotool rltool controlSystemDesigner ltiview linearSystemAnalyzer pidTuner imtool cftool fdatool filterDesigner
        plottools"""),
}
# The library calls Octave's own function of these names for what is not graphics.
WRAPPED = _words("isprop") | GRAPHICS["colour_maps"]
# What these return belongs to a figure, and is no result.
DRAWING = frozenset().union(*GRAPHICS.values(), ["VideoWriter"]) - WRAPPED - _words("hist getappdata guidata getpoints")
# Octave's own functions that plot through those above. Each chooses its points, or builds its picture, in a way that is
# not MATLAB's, so no port could have the same data.
CHARTS = (
    _words("""compass feather rose pareto plotmatrix voronoi violin normplot qqplot cdfplot hist3 dendrogram imhist
    step impulse initial ramp lsim bode bodemag nyquist nichols rlocus margin sigma zplane pzmap
    fnplt pwelch periodogram cpsd mscohere tfestimate pburg pyulear specgram grpdelay dstep dimpulse""")
    | GRAPHICS["draw_systems"]
)

LABELS = _words("title sgtitle subtitle xlabel ylabel zlabel legend text annotation axis xlim ylim zlim caxis clim")
FORMATS = _words("sprintf num2str int2str mat2str string compose")
SIZES = _words("size numel length ndims isempty")

PRINTING = _words("disp display fprintf warning error input")

# What these give differs from run to run, or means nothing outside Octave.
CLOCKS = _words("tic toc clock cputime now etime time date timeit")
PLACES = _words("fopen fclose tempname tempdir pwd cd mfilename version rng fullfile fileparts dir")
PLACES |= _words("odeset optimset optimoptions")  # a solver's settings, which show in what it computes

# The outputs, counted from 0, that are positions in an array.
POSITIONS = {
    **dict.fromkeys(("min", "max", "sort", "sortrows", "ismember", "cummin", "cummax"), (1,)),
    **dict.fromkeys(("unique", "intersect", "union"), (1, 2)),
    **dict.fromkeys(("find", "ind2sub"), (0, 1)),
    **dict.fromkeys(("sub2ind", "strfind", "randperm"), (0,)),
}

OCTAVE_ONLY = _words("printf puts fputs fdisp fflush stdout stderr pkg print_usage rows columns numfields")
