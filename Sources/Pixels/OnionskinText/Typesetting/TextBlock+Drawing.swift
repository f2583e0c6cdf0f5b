extension TextBlock {
  /// The picture of the text.
  /// - Parameters:
  ///   - origin: Where the top left corner of the box goes.
  ///   - pixelsPerPoint: If given, each baseline is moved to the nearest edge of a pixel.
  package func drawing(at origin: Point, pixelsPerPoint: Double? = nil) -> Drawing {
    let boxWidth = box.width < .infinity ? box.width : width
    var backgrounds = Drawing()
    var ink = Drawing()
    for line in lines {
      var baseline = origin.y + line.baseline
      if let pixelsPerPoint { baseline = (baseline * pixelsPerPoint).rounded() / pixelsPerPoint }
      let spare = boxWidth - line.margins.left - line.margins.right - line.clusters.width
      let shift = (box.alignsLongLines ? spare : max(0, spare)) * line.shareBefore
      var x = origin.x + line.margins.left + shift
      var rest = line.clusters[...]
      while let first = rest.first {
        let clusters = rest.prefix { $0.style == first.style }
        let style = styles[first.style]
        if let color = style.background {
          let top = baseline - (line.baseline - line.top)
          let area = Rect(x: x, y: top, width: clusters.width, height: line.bottom - line.top)
          backgrounds.fill(Path(rect: area), with: color)
        }
        let start = Point(x: x, y: baseline - style.baselineOffset)
        ink.draw(Stretch(clusters: clusters, style: style, start: start).drawing)
        x += clusters.width
        rest = rest.dropFirst(clusters.count)
      }
    }
    backgrounds.draw(ink)
    return backgrounds
  }

  /// The box round the glyphs; nil if there is no ink.
  package var inkBounds: Rect? {
    if case .within(let bounds) = drawing(at: .zero).extent { bounds } else { nil }
  }
}

/// The part of a line that is in one style.
private struct Stretch {
  // In ems.
  private static let ruleThickness = 0.06
  private static let underlineDepth = 0.12

  let clusters: ArraySlice<Cluster>
  let style: TextStyle
  /// Its left end, on its baseline.
  let start: Point

  var drawing: Drawing {
    guard style.font.size > 0 else { return Drawing() }
    var ink = Drawing()
    if let rule = style.underline {
      draw(rule, at: start.y + Self.underlineDepth * style.font.size, in: &ink)
    }
    if style.strokeWidth <= 0 { ink.fill(outline { _ in true }, with: style.color) }
    if style.strokeWidth != 0 { ink.draw(edges) }
    if let picture = style.attachment?.picture {
      for (cluster, origin) in placed where cluster.isAttachment {
        ink.draw(picture, transform: .translation(origin))
      }
    }
    if let rule = style.strikethrough { draw(rule, at: start.y - style.font.xHeight / 2, in: &ink) }
    guard let shadow = style.shadow else { return ink }
    return Drawing {
      $0.drawShadow(of: ink, color: shadow.color, offset: shadow.offset, radius: shadow.sigma)
      $0.draw(ink)
    }
  }

  private var placed: [(cluster: Cluster, origin: Point)] {
    var origin = start
    return clusters.map { cluster in
      defer { origin.x += cluster.advance }
      return (cluster, origin)
    }
  }

  private func outline(spread: Double = 0, of isWanted: (Glyph) -> Bool) -> Path {
    let distortion = Transform.scale(x: style.widening, y: 1).then(.slant(style.lean))
    var path = Path()
    for (cluster, origin) in placed {
      for glyph in cluster.glyphs where isWanted(glyph) {
        let outline = style.font.outline(of: glyph, spread: spread)
        path.append(outline.applying(distortion.then(.translation(origin))))
      }
    }
    return path
  }

  /// The line round the glyphs. A stand-in's strokes overlap, so its line is what lies between a
  /// thicker glyph and a thinner one.
  private var edges: Drawing {
    func isStandIn(_ glyph: Glyph) -> Bool { if case .standIn = glyph { true } else { false } }
    let width = min(abs(style.strokeWidth), 100) / 100 * style.font.size
    let color = style.strokeColor ?? style.color
    var band = Drawing()
    band.fill(outline(spread: width / 2, of: isStandIn), with: color)
    let inside = outline(spread: -width / 2, of: isStandIn)
    band.draw(.fill(inside, .nonZero), with: .color(.black), blendMode: .destinationOut)
    return Drawing {
      $0.draw(band, isIsolated: true)
      $0.stroke(outline { !isStandIn($0) }, with: color, style: StrokeStyle(width: width))
    }
  }

  private func draw(_ rule: TextStyle.Rule, at y: Double, in drawing: inout Drawing) {
    let thin = Self.ruleThickness * style.font.size
    var width = rule.isThick ? 2 * thin : thin
    if rule.isDouble { width *= 2.0 / 3 }
    var path = Path()
    for height in rule.isDouble ? [y - width, y + width] : [y] {
      var isDrawing = false
      for (cluster, origin) in placed {
        let isSkipped = rule.skipsSpaces && cluster.isSpace
        if !isSkipped && !isDrawing { path.move(to: Point(x: origin.x, y: height)) }
        if !isSkipped { path.addLine(to: Point(x: origin.x + cluster.advance, y: height)) }
        isDrawing = !isSkipped
      }
    }
    let line = StrokeStyle(width: width, dashes: rule.dashes.map { $0 * thin })
    drawing.stroke(path, with: rule.color ?? style.color, style: line)
  }
}
