import OnionskinDrawing

extension CGContext {
  /// Pushes the transform, colours, line style, blending, shadow and clip.
  public func saveGState() { saved.append(state) }

  /// Pops what `saveGState` pushed.
  public func restoreGState() {
    // The state from outside a transparency layer comes back only when the layer ends.
    if saved.count > (transparencyLayers.last?.savedCount ?? 0) { state = saved.removeLast() }
  }

  // MARK: Coordinates

  var toPixels: CGAffineTransform { CGAffineTransform(state.transform) }

  /// The transform from the current coordinates to pixels, counted from the bottom left.
  public var ctm: CGAffineTransform { CGAffineTransform(state.transform.then(surface.flip)) }

  /// The transform from the current coordinates to pixels, counted from the top left.
  public var userSpaceToDeviceSpaceTransform: CGAffineTransform { toPixels }

  /// Applies a transform to later drawing, before the current transform.
  public func concatenate(_ transform: CGAffineTransform) {
    state.transform = transform.plane.then(state.transform)
  }

  /// Moves the origin.
  public func translateBy(x: CGFloat, y: CGFloat) {
    concatenate(CGAffineTransform(translationX: x, y: y))
  }

  /// Scales the axes.
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }

  /// Rotates the axes, in radians.
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  // MARK: Colours

  /// Sets the colour of fills.
  public func setFillColor(_ color: CGColor) { state.fillColor = color }

  /// Sets the colour of fills, in sRGB.
  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(srgbRed: red, green: green, blue: blue, alpha: alpha))
  }

  /// Sets the colour of fills to a grey, with sRGB's levels.
  public func setFillColor(gray: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(white: gray, alpha: alpha, in: .deviceGray))
  }

  /// Sets the fill colour from its components and alpha, in the current fill colour space.
  public func setFillColor(_ components: UnsafePointer<CGFloat>) {
    setFillColor(state.fillColor.with(components: components))
  }

  /// Sets the fill colour space, and resets the fill colour to black.
  public func setFillColorSpace(_ space: CGColorSpace) {
    setFillColor(CGColor(white: 0, alpha: 1, in: space))
  }

  /// Sets the colour of strokes.
  public func setStrokeColor(_ color: CGColor) { state.strokeColor = color }

  /// Sets the colour of strokes, in sRGB.
  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(srgbRed: red, green: green, blue: blue, alpha: alpha))
  }

  /// Sets the colour of strokes to a grey, with sRGB's levels.
  public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(white: gray, alpha: alpha, in: .deviceGray))
  }

  /// Sets the stroke colour from its components and alpha, in the current stroke colour space.
  public func setStrokeColor(_ components: UnsafePointer<CGFloat>) {
    setStrokeColor(state.strokeColor.with(components: components))
  }

  /// Sets the stroke colour space, and resets the stroke colour to black.
  public func setStrokeColorSpace(_ space: CGColorSpace) {
    setStrokeColor(CGColor(white: 0, alpha: 1, in: space))
  }

  // MARK: Compositing

  /// Sets the opacity of everything drawn.
  public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }

  /// Sets how everything drawn combines with what is there.
  public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode.mode }

  /// Gives later drawing a black shadow with an opacity of 1/3.
  public func setShadow(offset: CGSize, blur: CGFloat) {
    setShadow(offset: offset, blur: blur, color: CGColor.black.copy(alpha: 1.0 / 3))
  }

  /// Gives everything drawn a shadow, which later transforms do not change.
  /// - Parameters:
  ///   - offset: How far it is moved, in the coordinates that the context started with.
  ///   - blur: Twice the standard deviation of its blur, in those coordinates.
  ///   - color: Its colour; nil for no shadow.
  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
    state.shadow = color.map {
      GraphicsState.Shadow(
        offset: Point(offset.applying(CGAffineTransform(base))),
        sigma: blur.native / 2 * abs(base.a),
        color: $0.color)
    }
  }

  /// How images are sampled.
  public var interpolationQuality: CGInterpolationQuality {
    get { state.interpolationQuality }
    set { state.interpolationQuality = newValue }
  }

  /// Turns anti-aliasing on or off. Onionskin always anti-aliases, so drawing while it is off is a
  /// finding.
  public func setShouldAntialias(_ shouldAntialias: Bool) {
    state.shouldAntialias = shouldAntialias
  }

  /// Does as `setShouldAntialias(_:)`, except that `restoreGState()` does not undo it.
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) {
    self.allowsAntialiasing = allowsAntialiasing
  }

  // MARK: Lines

  /// Sets the thickness of strokes.
  public func setLineWidth(_ width: CGFloat) { state.style.width = width }

  /// Sets the shape of strokes' ends.
  public func setLineCap(_ cap: CGLineCap) { state.style.cap = cap.cap }

  /// Sets the shape of strokes' corners.
  public func setLineJoin(_ join: CGLineJoin) { state.style.join = join.join }

  /// Sets the greatest ratio of a miter's length to the line's width.
  public func setMiterLimit(_ limit: CGFloat) { state.style.miterLimit = limit }

  /// Sets the lengths of a stroke's dashes and gaps, and how far into them it begins.
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    state.style.dashPhase = phase
    state.style.dashes = lengths.map(\.native)
  }
}
