import OnionskinGeometry

private func use(_ x: inout OnionskinGeometry.FillRule) {
  _ = x as FillRule
  switch x {
  case .evenOdd, .nonZero: break
  }
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.Math) {
  _ = x as Math
  _ = Math.atan2(any(Double.self), any(Double.self)) as Double
  _ = Math.cos(any(Double.self)) as Double
  _ = Math.exp(any(Double.self)) as Double
  _ = Math.log(any(Double.self)) as Double
  _ = Math.sin(any(Double.self)) as Double
  _ = Math.tan(any(Double.self)) as Double
}

private func use(_ x: inout OnionskinGeometry.Path) throws {
  _ = x as Path
  _ = Path() as Path
  _ = Path(any([Path.Element].self)) as Path
  _ = Path(ellipseIn: any(Rect.self)) as Path
  _ = Path(polygon: any([Point].self)) as Path
  _ = Path(polygon: any([Point].self), cornerRadius: any(Double.self)) as Path
  _ = Path(rect: any(Rect.self)) as Path
  _ = Path(roundedRect: any(Rect.self), cornerRadius: any(Double.self)) as Path
  _ = try Path(svg: any(String.self)) as Path
  reads(x, \.bounds, Rect?.self)
  reads(x, \.currentPoint, Point?.self)
  reads(x, \.elements, [Path.Element].self)
  reads(x, \.length, Double.self)
  reads(x, \.listing, [String].self)
  reads(x, \.svg, String.self)
  x.addArc(
    center: any(Point.self), radius: any(Double.self), startAngle: any(Double.self),
    sweep: any(Double.self))
  x.addArc(corner: any(Point.self), towards: any(Point.self), radius: any(Double.self))
  x.addCurve(to: any(Point.self), control1: any(Point.self), control2: any(Point.self))
  x.addLine(to: any(Point.self))
  x.addQuadCurve(to: any(Point.self), control: any(Point.self))
  x.append(any(Path.Element.self))
  x.append(any(Path.self))
  _ = x.applying(any(Transform.self)) as Path
  _ = x.blended(to: any(Path.self), by: any(Double.self))! as Path
  x.close()
  _ = x.matched(to: any(Path.self)) as (from: Path, to: Path)
  x.move(to: any(Point.self))
  _ = x.pairs(with: any(Path.self)) as Bool
  _ = x.trimmed(from: any(Double.self), to: any(Double.self)) as Path
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.Path.Element) {
  _ = x as Path.Element
  switch x {
  case .close, .curve(to: _, control1: _, control2: _), .line(to: _), .move(to: _),
    .quadCurve(to: _, control: _):
    break
  }
  _ =
    Path.Element.curve(to: any(Point.self), control1: any(Point.self), control2: any(Point.self))
    as Path.Element
  _ = Path.Element.line(to: any(Point.self)) as Path.Element
  _ = Path.Element.move(to: any(Point.self)) as Path.Element
  _ = Path.Element.quadCurve(to: any(Point.self), control: any(Point.self)) as Path.Element
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.Point) {
  _ = x as Point
  _ = Point(angle: any(Double.self), radius: any(Double.self)) as Point
  _ = Point(angle: any(Double.self)) as Point
  _ = Point(x: any(Double.self), y: any(Double.self)) as Point
  reads(x, \.length, Double.self)
  writes(&x.x, Double.self)
  writes(&x.y, Double.self)
  _ = Point.zero as Point
  _ = (any(Point.self) * any(Double.self)) as Point
  _ = (any(Point.self) + any(Point.self)) as Point
  _ = (any(Point.self) - any(Point.self)) as Point
  _ = x.blended(to: any(Point.self), by: any(Double.self)) as Point
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.Rect) {
  _ = x as Rect
  _ =
    Rect(
      x: any(Double.self), y: any(Double.self), width: any(Double.self), height: any(Double.self))
    as Rect
  _ = Rect(width: any(Double.self), height: any(Double.self)) as Rect
  reads(x, \.center, Point.self)
  writes(&x.height, Double.self)
  writes(&x.width, Double.self)
  writes(&x.x, Double.self)
  writes(&x.y, Double.self)
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.StrokeStyle) {
  _ = x as StrokeStyle
  _ =
    StrokeStyle(
      width: any(Double.self), cap: any(StrokeStyle.Cap.self), join: any(StrokeStyle.Join.self),
      miterLimit: any(Double.self), dashes: any([Double].self), dashPhase: any(Double.self))
    as StrokeStyle
  _ = StrokeStyle() as StrokeStyle
  writes(&x.cap, StrokeStyle.Cap.self)
  writes(&x.dashPhase, Double.self)
  writes(&x.dashes, [Double].self)
  writes(&x.join, StrokeStyle.Join.self)
  writes(&x.miterLimit, Double.self)
  writes(&x.width, Double.self)
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.StrokeStyle.Cap) {
  _ = x as StrokeStyle.Cap
  switch x {
  case .butt, .round, .square: break
  }
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.StrokeStyle.Join) {
  _ = x as StrokeStyle.Join
  switch x {
  case .bevel, .miter, .round: break
  }
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinGeometry.Transform) {
  _ = x as Transform
  _ =
    Transform(
      a: any(Double.self), b: any(Double.self), c: any(Double.self), d: any(Double.self),
      tx: any(Double.self), ty: any(Double.self)) as Transform
  _ = Transform.identity as Transform
  reads(x, \.inverse, Transform?.self)
  _ = x.apply(to: any(Point.self)) as Point
  _ = Transform.rotation(any(Double.self)) as Transform
  _ = Transform.scale(any(Double.self)) as Transform
  _ = Transform.scale(x: any(Double.self), y: any(Double.self)) as Transform
  _ = x.then(any(Transform.self)) as Transform
  _ = Transform.translation(any(Point.self)) as Transform
  isSendable(x)
  _ = x as any Hashable
}
