"""What HTML says about each element, by its name."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TAGS_OF_INTERFACE = {
    "": "abbr address article aside b bdi bdo big center cite code dd dfn dt em figcaption figure footer header hgroup "
    "i kbd main mark nav noscript rp rt ruby s samp search section small strike strong sub summary sup tt u var wbr",
    "Anchor": "a",
    "DList": "dl",
    "Heading": "h1 h2 h3 h4 h5 h6",
    "Image": "img",
    "Mod": "del ins",
    "OList": "ol",
    "Paragraph": "p",
    "Quote": "blockquote q",
    "TableCaption": "caption",
    "TableCell": "td th",
    "TableCol": "col colgroup",
    "TableRow": "tr",
    "TableSection": "tbody tfoot thead",
    "UList": "ul",
}
_NAMED_AFTER_TAG = _names(
    "Area Audio BR Base Body Button Canvas Data DataList Details Dialog Div Embed FieldSet Font Form HR Head Html "
    "IFrame Input LI Label Legend Link Map Menu Meta Meter Object OptGroup Option Output Picture Pre Progress Script "
    "Select Slot Source Span Style Table Template TextArea Time Title Track Video"
)
INTERFACE_OF_TAG = {
    **{tag: f"HTML{name}Element" for name, tags in _TAGS_OF_INTERFACE.items() for tag in tags.split()},
    **{name.lower(): f"HTML{name}Element" for name in _NAMED_AFTER_TAG},
}

_SVG_NAMED_AFTER_TAG = _names(
    "A Animate AnimateMotion AnimateTransform Circle ClipPath Defs Desc Ellipse Filter ForeignObject G Image Line "
    "LinearGradient Marker Mask Metadata Path Pattern Polygon Polyline RadialGradient Rect Script Set Stop Style "
    "Switch Symbol Text TextPath Title Use View"
)
_SVG_FILTERS = _names(
    "Blend ColorMatrix ComponentTransfer Composite ConvolveMatrix DiffuseLighting DisplacementMap DistantLight "
    "DropShadow Flood FuncA FuncB FuncG FuncR GaussianBlur Image Merge MergeNode Morphology Offset PointLight "
    "SpecularLighting SpotLight Tile Turbulence"
)
INTERFACE_OF_SVG_TAG = {
    **{name[0].lower() + name[1:]: f"SVG{name}Element" for name in _SVG_NAMED_AFTER_TAG},
    **{f"fe{name}": f"SVGFE{name}Element" for name in _SVG_FILTERS},
    **{name.lower(): f"SVG{name}Element" for name in ("SVG", "TSpan", "MPath")},
}
SVG_SPELLINGS = {tag.lower(): tag for tag in INTERFACE_OF_SVG_TAG}
MATHML = _names(
    "annotation annotation-xml maction math menclose merror mfenced mfrac mi mmultiscripts mn mo mover mpadded "
    "mphantom mprescripts mroot mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover "
    "semantics"
)
HTML_INTEGRATION_POINTS = _names("desc foreignObject title mi mn mo ms mtext")

VOID = _names("area base br col embed hr img input link meta source track wbr")
RAW_TEXT = _names("iframe noembed noframes noscript script style xmp")
CONTROLS = _names("button input select textarea")
ACTIVATABLE = CONTROLS | {"a", "label", "summary"}  # a click on one may have a default action
LOADS_A_RESOURCE = _names("audio embed iframe img link object script source style video")

NEVER_RENDERED = _names("area base datalist head link meta script style template title")
BLOCKS = _names(
    "address article aside blockquote body center dd div dl dt figcaption figure footer form h1 h2 h3 h4 h5 h6 header "
    "hgroup hr html main menu nav ol p pre search section ul"
)
INLINES = _names(
    "a abbr b br canvas cite code del em font i iframe img ins kbd label mark q s small span strong sub sup time u"
)
DISPLAY = {
    **dict.fromkeys(NEVER_RENDERED, "none"),
    **dict.fromkeys(BLOCKS, "block"),
    **dict.fromkeys(INLINES, "inline"),
    **dict.fromkeys(CONTROLS, "inline-block"),
    "li": "list-item",
    "table": "table",
    "tr": "table-row",
    "td": "table-cell",
    "th": "table-cell",
    "thead": "table-header-group",
    "tbody": "table-row-group",
    "fieldset": "block",
}
# The browser's own style sheet gives these no colour, font, padding or border.
UNSTYLED = _names("article aside body div footer form header html label li main nav p section span")
NAMESPACES = {
    "html": "http://www.w3.org/1999/xhtml",
    "math": "http://www.w3.org/1998/Math/MathML",
    "svg": "http://www.w3.org/2000/svg",
}
