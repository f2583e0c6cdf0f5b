import OnionskinLayers

/// The look of a slide swap, in its 200 x 200 frame.
public struct SlideSwapStyle: Sendable {
  /// The colour of both symbols.
  public var color: CGColor = .rgb(130, 129, 130)
  /// The side of a symbol, and the distance that it slides.
  public var symbolSize: CGFloat = 60
  /// The space between the pause bars.
  public var barGap: CGFloat = 15
  /// The time from one symbol to the other.
  public var duration: TimeInterval = 0.5

  /// Creates the standard style.
  public init() {}
}

/// A play triangle that flattens as it slides away, while pause bars slide in and widen.
/// After Neeraj Kumar's take on Michael Villar's motion study.
public final class SlideSwapView: UIView {
  /// Whether the pause symbol is shown, or on its way.
  public private(set) var isPlaying: Bool
  private let style: SlideSwapStyle
  private let triangle = SymbolView()
  private let bars = SymbolView()
  private var isAnimating = false

  /// Creates a 200 x 200 view.
  public init(style: SlideSwapStyle = SlideSwapStyle(), isPlaying: Bool = false) {
    self.style = style
    self.isPlaying = isPlaying
    super.init(frame: CGRect(x: 0, y: 0, width: 200, height: 200))
    triangle.symbol?.outline = { size in
      let path = CGMutablePath()
      path.addLines(between: [
        .zero, CGPoint(x: size.width, y: size.height / 2), CGPoint(x: 0, y: size.height),
      ])
      path.closeSubpath()
      return path
    }
    bars.symbol?.outline = { size in
      let path = CGMutablePath()
      for x in [0, size.width / 3 + style.barGap] {
        path.addRect(CGRect(x: x, y: 0, width: size.width / 3, height: size.height))
      }
      return path
    }
    for view in [triangle, bars] {
      view.symbol?.fillColor = style.color
      addSubview(view)
    }
    placeSymbols()
  }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Swaps the symbols. A tap during the animation is ignored.
  public func tap() {
    guard !isAnimating else { return }
    isAnimating = true
    isPlaying.toggle()
    UIView.animate(withDuration: style.duration) {
      self.placeSymbols()
    } completion: { _ in
      self.isAnimating = false
    }
  }

  private func placeSymbols() {
    let side = style.symbolSize
    let home = CGRect(center: bounds.center, width: side, height: side)
    triangle.frame = isPlaying ? CGRect(x: home.maxX, y: home.midY, width: side, height: 0) : home
    bars.frame =
      isPlaying ? home : CGRect(x: home.minX - side, y: home.minY, width: 0, height: side)
    triangle.alpha = isPlaying ? 0 : 1
    bars.alpha = isPlaying ? 1 : 0
  }
}

private final class SymbolView: UIView {
  override class var layerClass: AnyClass { SymbolLayer.self }
  var symbol: SymbolLayer? { layer as? SymbolLayer }
}

/// A shape layer whose path follows its bounds, even while they animate.
private final class SymbolLayer: CAShapeLayer {
  var outline: (CGSize) -> CGPath? = { _ in nil }

  override var bounds: CGRect { didSet { path = outline(bounds.size) } }

  override func add(_ anim: CAAnimation, forKey key: String?) {
    super.add(anim, forKey: key)
    guard let resize = anim.copy() as? CABasicAnimation, resize.keyPath == "bounds.size",
      let start = resize.fromValue as? CGSize ?? (resize.fromValue as? NSValue)?.cgSizeValue
    else { return }
    // UIKit animates the difference from the new size, which a path cannot do.
    let base = resize.isAdditive ? bounds.size : .zero
    resize.keyPath = "path"
    resize.isAdditive = false
    resize.delegate = nil
    resize.fromValue = outline(
      CGSize(width: base.width + start.width, height: base.height + start.height))
    resize.toValue = outline(bounds.size)
    super.add(resize, forKey: "path")
  }
}
