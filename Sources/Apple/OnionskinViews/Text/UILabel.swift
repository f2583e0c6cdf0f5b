import OnionskinSupport
import OnionskinText

/// A view that shows text.
@preconcurrency @MainActor
open class UILabel: UIView, UIContentSizeCategoryAdjusting {
  private static let usualFont = UIFont.systemFont(ofSize: UIFont.labelFontSize)

  var content = LabelContent(font: UILabel.usualFont)
  /// The last text that was set in a box, which layout asks for again and again.
  private var lastLayout: (text: StyledText, box: TextBox, block: TextBlock)?

  override class var startsOpaque: Bool { false }

  /// Creates a label with a frame.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
    contentMode = .redraw
  }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  // MARK: The text

  /// The characters. Setting them drops the attributes of an attributed text.
  open var text: String? {
    get { content.text }
    set { change("text", affectsSize: true) { $0.text = newValue } }
  }

  /// The text with its attributes. The label's properties serve for those that it lacks.
  open var attributedText: NSAttributedString? {
    get { content.attributedText }
    set { change("attributedText", affectsSize: true) { $0.attributedText = newValue } }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// The font of the first character. Setting it changes all of them.
  open var font: UIFont! {
    get { shown(content.font) }
    set { change("font", affectsSize: true) { $0.font = newValue ?? Self.usualFont } }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// The colour of the first character. Setting it changes all of them.
  open var textColor: UIColor! {
    get { content.color }
    set { change("textColor", affectsSize: false) { $0.color = newValue ?? .label } }
  }

  /// How lines are aligned horizontally.
  open var textAlignment: NSTextAlignment {
    get { content.alignment }
    set { change("textAlignment", affectsSize: false) { $0.alignment = newValue } }
  }

  /// What becomes of the last line if it is too long, and whether the others break inside words.
  open var lineBreakMode: NSLineBreakMode {
    get { content.lineBreakMode }
    set { change("lineBreakMode", affectsSize: true) { $0.lineBreakMode = newValue } }
  }

  /// The most lines that are shown; 0 for no limit.
  open var numberOfLines: Int = 1 { didSet { if numberOfLines != oldValue { sizeChanged() } } }

  /// Each line takes as many words as fit. Any but none and `standard` is a finding.
  open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard {
    didSet { setNeedsDisplay() }
  }

  /// Whether preferred and scaled fonts change size with the content size category.
  open var adjustsFontForContentSizeCategory: Bool = false { didSet { sizeChanged() } }

  // MARK: Its state

  /// The colour of a sharp shadow; nil for none.
  open var shadowColor: UIColor? { didSet { setNeedsDisplay() } }
  /// How far that shadow is moved.
  open var shadowOffset: CGSize = CGSize(width: 0, height: -1) { didSet { setNeedsDisplay() } }
  /// The colour of the text while the label is highlighted; nil to leave it.
  open var highlightedTextColor: UIColor? { didSet { setNeedsDisplay() } }
  /// Whether the text has `highlightedTextColor`.
  open var isHighlighted: Bool = false { didSet { setNeedsDisplay() } }
  /// Whether the text has its own colours, and not a faint grey.
  open var isEnabled: Bool = true { didSet { setNeedsDisplay() } }
  /// Stored, but has an effect only on a Mac or a television.
  open var showsExpansionTextWhenTruncated: Bool = false,
    enablesMarqueeWhenAncestorFocused: Bool = false

  /// Always false, so what is behind the label shows wherever its background is transparent.
  open override var isOpaque: Bool {
    get { false }
    set {}
  }

  /// How the text is placed while the bounds animate. The label is redrawn at its new size in every
  /// mode.
  open override var contentMode: ContentMode { didSet { layer.needsDisplayOnBoundsChange = true } }

  // MARK: Fitting

  /// Whether the text shrinks, down to `minimumScaleFactor`, before it is cut short.
  open var adjustsFontSizeToFitWidth: Bool = false { didSet { setNeedsDisplay() } }
  /// The least fraction of its size that the text shrinks to.
  open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }
  /// Where a single line stays when it shrinks.
  open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines {
    didSet { setNeedsDisplay() }
  }
  /// Whether letters are moved a little closer, if that spares a line from being cut short.
  open var allowsDefaultTighteningForTruncation: Bool = false { didSet { setNeedsDisplay() } }
  /// The width at which the intrinsic size wraps; 0 for the one that Auto Layout gives the label.
  open var preferredMaxLayoutWidth: CGFloat = 0 {
    didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
  }

  /// The size of the text, in whole pixels.
  open override var intrinsicContentSize: CGSize {
    size(fitting: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth ?? 0)
  }

  /// The size of the text when it is wrapped at a width. A single line takes all that it needs.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(fitting: size.width) }

  /// The room that the text takes from the top of some bounds, in whole pixels.
  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect
  {
    guard !content.isEmpty else { return CGRect(origin: bounds.origin, size: .zero) }
    let block = layOut(in: box(bounds.size, mostLines: numberOfLines))
    let size = CGSize(width: wholePixels(block.fittedWidth), height: wholePixels(block.height))
    let spare = bounds.width.asTextLimit < .infinity ? bounds.width - size.width : 0
    let x = bounds.minX + spare * shareOfRoomBefore
    return CGRect(origin: CGPoint(x: x, y: bounds.minY), size: size)
  }

  override var wrapsContent: Bool { numberOfLines != 1 && preferredMaxLayoutWidth <= 0 }

  override var baselines: (first: CGFloat, last: CGFloat)? {
    let wrapping = preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth ?? 0
    let size = CGSize(width: numberOfLines == 1 ? 0 : wrapping, height: 0)
    let block = layOut(in: box(size, mostLines: numberOfLines))
    guard !content.isEmpty else { return (0, 0) }
    let last = wholePixels(block.height) - nearestPixel(block.lastBaseline)
    return (nearestPixel(block.firstBaseline), last)
  }

  // MARK: Drawing

  /// Calls `drawText(in:)` with the bounds.
  open override func draw(_ rect: CGRect) { drawText(in: bounds) }

  /// Draws the text into the current context, in the middle of a rectangle's height.
  open func drawText(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext(), !content.isEmpty, !rect.isEmpty else {
      return
    }
    let box = box(rect.size, mostLines: numberOfLines)
    let whole = layOut(in: box)
    var block = whole
    if adjustsFontSizeToFitWidth && whole.overflows {
      block = TextBlock.fitting(styledText, in: box, shrinkingTo: minimumScaleFactor)
    }
    var top = (rect.height - block.height) / 2
    if numberOfLines == 1 && baselineAdjustment != .alignCenters {
      top = (rect.height - whole.height) / 2
      if baselineAdjustment == .alignBaselines { top += whole.firstBaseline - block.firstBaseline }
    }
    let origin = CGPoint(x: rect.minX, y: rect.minY + top)
    context.draw(block, at: origin, pixelsPerPoint: pixelsPerPoint)
  }

  override func traitsChanged(from old: UITraitCollection) {
    super.traitsChanged(from: old)
    sizeChanged()
  }

  /// The label's properties, for key-value coding.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "text": .property(\.text, of: self)
    case "attributedText": .property(\.attributedText, of: self)
    case "font": .property(\.font, of: self)
    case "textColor": .property(\.textColor, of: self)
    case "textAlignment": .property(\.textAlignment, of: self)
    case "lineBreakMode": .property(\.lineBreakMode, of: self)
    case "numberOfLines": .property(\.numberOfLines, of: self)
    case "shadowColor": .property(\.shadowColor, of: self)
    case "shadowOffset": .property(\.shadowOffset, of: self)
    case "highlightedTextColor": .property(\.highlightedTextColor, of: self)
    case "highlighted": .property(\.isHighlighted, of: self)
    case "enabled": .property(\.isEnabled, of: self)
    case "adjustsFontSizeToFitWidth": .property(\.adjustsFontSizeToFitWidth, of: self)
    case "minimumScaleFactor": .property(\.minimumScaleFactor, of: self)
    case "preferredMaxLayoutWidth": .property(\.preferredMaxLayoutWidth, of: self)
    default: super._member(named: name)
    }
  }

  // MARK: Setting the text

  private func change(_ key: String, affectsSize: Bool, _ edit: (inout LabelContent) -> Void) {
    var new = content
    edit(&new)
    // Code that sets the same text at each layout must not ask for another.
    guard exchange(&content, with: new) != new else { return }
    if affectsSize { sizeChanged() } else { setNeedsDisplay() }
    didChangeValue(forKey: key)
  }

  private func sizeChanged() {
    invalidateIntrinsicContentSize()
    setNeedsDisplay()
  }

  private func shown(_ font: UIFont) -> UIFont {
    adjustsFontForContentSizeCategory ? font.adjusted(to: traits) : font
  }

  private var styledText: StyledText {
    var text = StyledText("", style: .unattributed)
    traits.performAsCurrent { text = content.styledText(showingFontsAs: shown) }
    text.faults += lineBreakStrategy.faults
    let stateColor = isEnabled ? (isHighlighted ? highlightedTextColor : nil) : .tertiaryLabel
    let color = stateColor.map { resolve($0).color }
    let shadow = shadowColor.map {
      TextStyle.Shadow(offset: Point(shadowOffset), sigma: 0, color: resolve($0).color)
    }
    return text.onStage.restyled { style in
      style.color = color ?? style.color
      style.shadow = style.shadow ?? shadow
      if allowsDefaultTighteningForTruncation { style.paragraph.tightens = true }
    }
  }

  private func box(_ size: CGSize, mostLines: Int) -> TextBox {
    var box = TextBox()
    box.width = size.width.asTextLimit
    // A frame that was rounded to pixels may be a little short of its text.
    box.height = size.height.asTextLimit + 0.5 / pixelsPerPoint
    box.mostLines = max(0, mostLines)
    box.wraps = true
    box.breaking = content.lineBreakMode.typeset
    box.isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
    return box
  }

  private func layOut(in box: TextBox) -> TextBlock {
    let text = styledText
    if let lastLayout, lastLayout.box == box, lastLayout.text == text { return lastLayout.block }
    let block = TextBlock(text, in: box)
    lastLayout = (text, box, block)
    return block
  }

  /// - Parameter width: 0 for no limit.
  private func size(fitting width: CGFloat) -> CGSize {
    // An override of `textRect` may inset the bounds, so "no limit" has to be a finite length.
    let unlimited = CGFloat(2 * Font.largestLength)
    let limit = numberOfLines == 1 || width.asTextLimit == .infinity ? unlimited : width
    let bounds = CGRect(x: 0, y: 0, width: limit, height: unlimited)
    return textRect(forBounds: bounds, limitedToNumberOfLines: numberOfLines).size
  }

  private var shareOfRoomBefore: CGFloat {
    switch content.alignment {
    case .left: 0
    case .center: 0.5
    case .right: 1
    case .natural, .justified: effectiveUserInterfaceLayoutDirection == .rightToLeft ? 1 : 0
    }
  }

  private var pixelsPerPoint: Double { Stage.currentScale }

  private func wholePixels(_ length: Double) -> CGFloat {
    // A length that is a whole number of pixels but for rounding must not take one more.
    max(0, (length * pixelsPerPoint - 1e-6).rounded(.up)) / pixelsPerPoint
  }

  private func nearestPixel(_ length: Double) -> CGFloat {
    (length * pixelsPerPoint).rounded() / pixelsPerPoint
  }
}
