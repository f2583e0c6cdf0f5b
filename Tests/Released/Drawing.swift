import OnionskinDrawing

private func use(_ x: inout OnionskinDrawing.Color) {
  _ = x as Color
  _ = Color(hex: any(String.self))! as Color
  _ =
    Color(
      red: any(Double.self), green: any(Double.self), blue: any(Double.self),
      alpha: any(Double.self)) as Color
  _ = Color(red: any(Double.self), green: any(Double.self), blue: any(Double.self)) as Color
  writes(&x.alpha, Double.self)
  _ = Color.black as Color
  writes(&x.blue, Double.self)
  _ = Color.clear as Color
  writes(&x.green, Double.self)
  writes(&x.red, Double.self)
  _ = Color.white as Color
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinDrawing.Drawing, build: (inout Drawing) -> Void) {
  _ = x as Drawing
  _ = Drawing() as Drawing
  _ = Drawing(build) as Drawing
  _ = x.clipped(to: any(Path.self), rule: any(FillRule.self)) as Drawing
  _ = x.clipped(to: any(Path.self)) as Drawing
  x.draw(
    any(Drawing.self), transform: any(Transform.self), opacity: any(Double.self),
    mask: any(Drawing?.self))
  x.draw(any(Drawing.self))
  x.drawShadow(
    of: any(Drawing.self), color: any(Color.self), offset: any(Point.self), radius: any(Double.self)
  )
  x.drawShadow(of: any(Drawing.self), color: any(Color.self), radius: any(Double.self))
  x.fill(any(Path.self), with: any(Color.self), rule: any(FillRule.self))
  x.fill(any(Path.self), with: any(Color.self))
  x.fill(any(Path.self), with: any(Gradient.self), rule: any(FillRule.self))
  x.fill(any(Path.self), with: any(Gradient.self))
  x.stroke(any(Path.self), with: any(Color.self), style: any(StrokeStyle.self))
  x.stroke(any(Path.self), with: any(Color.self))
  isSendable(x)
  _ = x as any Equatable
}

private func use(_ x: inout OnionskinDrawing.Gradient) {
  _ = x as Gradient
  _ =
    Gradient(
      any(Gradient.Kind.self), stops: any([Gradient.Stop].self), start: any(Point.self),
      end: any(Point.self)) as Gradient
  _ =
    Gradient(stops: any([Gradient.Stop].self), start: any(Point.self), end: any(Point.self))
    as Gradient
  writes(&x.end, Point.self)
  writes(&x.kind, Gradient.Kind.self)
  writes(&x.start, Point.self)
  writes(&x.stops, [Gradient.Stop].self)
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinDrawing.Gradient.Kind) {
  _ = x as Gradient.Kind
  switch x {
  case .axial, .conic, .radial: break
  }
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinDrawing.Gradient.Stop) {
  _ = x as Gradient.Stop
  _ = Gradient.Stop(any(Color.self), at: any(Double.self)) as Gradient.Stop
  writes(&x.color, Color.self)
  writes(&x.location, Double.self)
  isSendable(x)
  _ = x as any Hashable
}
