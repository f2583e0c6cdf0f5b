import OnionskinSupport

extension Drawing {
  /// The drawing with the colours of each shape, image and shadow changed. Masks stay as they are,
  /// and so does what shows through glass.
  package func filtered(by filter: ColorFilter) -> Drawing {
    // A drawing past a limit will be refused, and walking it could take exponential time.
    guard filter != .identity, !isEmpty, totalItemCount <= Limits.shapes, depth <= Limits.groupDepth
    else { return self }
    let staysFinite = isFinite && filter.isFinite
    var result = Drawing()
    for item in items {
      let filtered = item.filtered(by: filter)
      // A group that blends, in a drawing that reports no blending, came from `add`. It must go back
      // in the same way.
      if case .group(let light) = filtered, item.blendsWithBackdrop, !blendsWithBackdrop,
        staysFinite
      {
        result.add(light.content)
      } else {
        result.append(filtered, isFinite: staysFinite)
      }
    }
    return result
  }
}

extension Drawing.Item {
  fileprivate func filtered(by filter: ColorFilter) -> Self {
    switch self {
    case .shape(let shape, .color(let color), let mode):
      return .shape(shape, .color(filter.apply(to: color)), mode)
    case .shape(let shape, .gradient(let gradient), let mode):
      return .shape(shape, .gradient(filter.apply(to: gradient)), mode)
    case .shape(let shape, .image(let image), let mode):
      return .shape(shape, .image(filter.apply(to: image)), mode)
    case .shape(_, .backdrop, _):
      return self
    case .shadow(let caster, let sigma, let color):
      return .shadow(of: caster, sigma: sigma, filter.apply(to: color))
    case .clip(let content, let shape):
      return .clip(content.filtered(by: filter), to: shape)
    case .group(var group):
      group.content = group.content.filtered(by: filter)
      return .group(group)
    }
  }
}
