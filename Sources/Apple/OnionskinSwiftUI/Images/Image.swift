/// A picture: from an asset catalogue or a file, from UIKit or Core Graphics, or a symbol.
public struct Image: Equatable, Sendable {
  enum Source: Equatable {
    case named(String, Bundle?)
    /// The level is the fraction of its width that is in full colour.
    case symbol(String, level: Double)
    case uiKit(UIImage)
  }

  struct Resizing: Equatable {
    let caps: EdgeInsets
    let mode: ResizingMode
  }

  let source: Source
  // As with a view's modifiers, the one that was applied first wins.
  private(set) var resizing: Resizing?
  private(set) var templateMode: TemplateRenderingMode?
  private(set) var quality: Interpolation?
  private(set) var isAntialiased: Bool?
  private(set) var symbolMode: SymbolRenderingMode?

  /// Creates an image from a bundle's catalogues or files. One that is missing is a finding.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(name, bundle) }

  /// Creates an image from a bundle. The label is not drawn.
  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    self.init(name, bundle: bundle)
  }

  /// Creates an image from a bundle, which VoiceOver would pass over.
  public init(decorative name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle) }

  /// Creates an image from a bundle. Only a symbol has a use for the value.
  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
    self.init(name, bundle: bundle)
  }

  /// Creates an image from a bundle. Only a symbol has a use for the value.
  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil, label: Text) {
    self.init(name, bundle: bundle)
  }

  /// Creates an image from a bundle. Only a symbol has a use for the value.
  public init(decorative name: String, variableValue: Double?, bundle: Bundle? = nil) {
    self.init(name, bundle: bundle)
  }

  /// Creates the stand-in for an SF Symbol, which takes its size and weight from the font.
  public init(systemName: String) { self.init(systemName: systemName, variableValue: nil) }

  /// Creates the stand-in for an SF Symbol. The fraction `variableValue` of its width is in full
  /// colour, and the rest is pale.
  public init(systemName: String, variableValue: Double?) {
    source = .symbol(systemName, level: variableValue ?? 1)
  }

  /// Creates an image from one of UIKit.
  public init(uiImage: UIImage) { source = .uiKit(uiImage) }

  /// Creates an image with `scale` pixels per point. The label is not drawn.
  public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
    self.init(decorative: cgImage, scale: scale, orientation: orientation)
  }

  /// Creates an image with `scale` pixels per point.
  public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
    self.init(uiImage: UIImage(cgImage: cgImage, scale: scale, orientation: orientation.uiKit))
  }

  /// Makes the image take the size that it is offered. The caps at its edges keep theirs.
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch)
    -> Image
  {
    setting(\.resizing, to: Resizing(caps: capInsets, mode: resizingMode))
  }

  /// Sets whether the image keeps its colours, or is painted with the foreground style.
  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    setting(\.templateMode, to: renderingMode)
  }

  /// Sets how pixels are blended when the image is drawn at another size.
  public func interpolation(_ interpolation: Interpolation) -> Image {
    setting(\.quality, to: interpolation)
  }

  /// Sets whether the image's edges are smooth. They always are, so false is a finding.
  public func antialiased(_ isAntialiased: Bool) -> Image {
    setting(\.isAntialiased, to: isAntialiased)
  }

  /// Sets how the layers of a symbol are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image {
    setting(\.symbolMode, to: mode)
  }

  /// The image as a template, whatever its mode.
  var template: Image {
    var copy = self
    copy.templateMode = .template
    return copy
  }

  private func setting<Value>(_ option: WritableKeyPath<Image, Value?>, to value: Value?) -> Image {
    var copy = self
    copy[keyPath: option] = self[keyPath: option] ?? value
    return copy
  }
}

extension Image: View, _PrimitiveView, NodeView, LeafView {
  /// It has no body.
  public typealias Body = Never

  nonisolated func makeElement(in node: Node) -> Element { ImageElement(node: node) }
}

extension Image {
  /// How the part between the caps fills its room.
  public enum ResizingMode: Hashable, Sendable {
    /// The modes.
    case tile, stretch
  }

  /// Whether an image keeps its colours, or only its alpha.
  public enum TemplateRenderingMode: Hashable, Sendable {
    /// The modes.
    case template, original
  }

  /// How pixels are blended when an image is drawn at another size.
  public enum Interpolation: Hashable, Sendable {
    /// With `none`, pixels have hard edges. The other three are drawn alike.
    case none, low, medium, high
  }

  /// How large a symbol is beside text of its font.
  public enum Scale: Hashable, Sendable {
    /// The scales.
    case small, medium, large
  }

  /// How the pixels are turned to be shown.
  public enum Orientation: UInt8, CaseIterable, Hashable, Sendable {
    /// With `right`, they are turned a quarter clockwise.
    case up = 0, upMirrored = 2, down = 6, downMirrored = 4, left = 1, leftMirrored = 3, right = 7,
      rightMirrored = 5

    fileprivate var uiKit: UIImage.Orientation {
      switch self {
      case .up: .up
      case .upMirrored: .upMirrored
      case .down: .down
      case .downMirrored: .downMirrored
      case .left: .left
      case .leftMirrored: .leftMirrored
      case .right: .right
      case .rightMirrored: .rightMirrored
      }
    }
  }
}

private final class ImageElement: FigureElement<PreparedImage> {
  private var image: PreparedImage?

  init(node: Node) { super.init(node: node, kind: "Image") }

  override func update() {
    guard let view = node.view as? Image else { return }
    palette = Palette()
    let new = PreparedImage(view, in: node.environment, palette: &palette)
    // The old one is kept if it will do, since it has its pixels ready.
    if new != image {
      image = new
      invalidateLayout()
    }
    touch()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    image?.size(for: proposal) ?? .zero
  }

  override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let baselines = [
      VerticalAlignment.firstTextBaseline.key, VerticalAlignment.lastTextBaseline.key,
    ]
    guard let image, image.hasSymbol, !image.isResizable, baselines.contains(key) else {
      return nil
    }
    return image.baseline
  }

  override func makeFigure() -> (figure: PreparedImage, flaws: [Flaw])? { image.map { ($0, []) } }
}
