"""The elements, attributes and properties of SVG that decide what is drawn."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHAPES = _words("path rect circle ellipse line polyline polygon")
TEXTS = _words("text tspan textPath tref")
GROUPS = _words("g a switch svg")
GRAPHICS = SHAPES | GROUPS | _words("text image use foreignObject")
GRADIENTS = _words("linearGradient radialGradient")
ANIMATIONS = _words("animate set animateColor animateTransform animateMotion")
MARKERS = ("marker-start", "marker-mid", "marker-end")
# What each property may point at with url().
TARGETS = {
    "fill": GRADIENTS | {"pattern"},
    "stroke": GRADIENTS | {"pattern"},
    "clip-path": _words("clipPath"),
    "mask": _words("mask"),
    "filter": _words("filter"),
    **dict.fromkeys(MARKERS, _words("marker")),
}

COLOURS = _words("fill stroke color stop-color flood-color lighting-color background-color")
TEXT_STYLE = _words("""
    font-family font-style font-weight font-stretch font-variant font-kerning letter-spacing
    word-spacing text-anchor direction writing-mode dominant-baseline white-space text-transform
    text-shadow
""")
INHERITED = TEXT_STYLE | _words("""
    color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-linecap
    stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset paint-order visibility
    marker-start marker-mid marker-end font-size color-interpolation-filters image-rendering
    color-interpolation
""")
NOT_INHERITED = _words("""
    opacity clip-path mask mask-type filter overflow stop-color stop-opacity flood-color
    flood-opacity lighting-color transform transform-origin text-decoration baseline-shift
    alignment-baseline unicode-bidi
""")
PRESENTATION = INHERITED | NOT_INHERITED | _words("display vector-effect")
# Attributes that CSS may set as well, and on which elements.
GEOMETRY = {
    "rect": _words("x y width height rx ry"),
    "image": _words("x y width height"),
    "circle": _words("cx cy r"),
    "ellipse": _words("cx cy rx ry"),
    "path": _words("d"),
}
# A browser draws these and the converter does not, unless they have a value that does nothing.
UNDRAWN = _words("""
    rotate scale translate zoom offset-path mask-image -webkit-mask -webkit-mask-image
    -webkit-clip-path -webkit-transform -webkit-filter background-image mask-mode
""")
UNDRAWN_ON_ROOT = _words("border border-radius padding clip-path mask")
IDLE = _words("none normal auto initial 0 0px 0deg match-source")
NOT_LENGTHS = {"d", "points", "in", "in2", "result", "href", "font-family", *TARGETS}

ATTRIBUTES = _words("""
    x y width height rx ry cx cy r fx fy fr x1 y1 x2 y2 d points dx dy rotate viewBox offset
    preserveAspectRatio gradientUnits gradientTransform spreadMethod patternUnits
    patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits markerUnits
    markerWidth markerHeight refX refY orient textLength lengthAdjust startOffset filterUnits
    primitiveUnits in in2 result mode type values tableValues slope intercept amplitude exponent
    operator k1 k2 k3 k4 order kernelMatrix divisor bias targetX targetY edgeMode preserveAlpha
    surfaceScale diffuseConstant specularConstant specularExponent scale xChannelSelector
    yChannelSelector stdDeviation radius baseFrequency numOctaves seed stitchTiles azimuth
    elevation z pointsAtX pointsAtY pointsAtZ limitingConeAngle
""")
