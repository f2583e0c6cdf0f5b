import OnionskinMotion
import OnionskinSupport

/// The course of one property, or of one part of it. It equals only itself.
package final class Track: Sendable {
  package enum Source: Sendable {
    case between(from: Value?, to: Value?, by: Value?)
    case keyframes(Keyframes<Value>)
    /// `turn` is added to the path's direction to give the layer's; nil if the layer does not turn.
    case path(MotionPath, turn: Double?)
  }

  /// Where a track has got to.
  package struct Moment: Sendable {
    let progress: Double
    let duration: Time
    /// Whole cycles already played.
    let cycle: Double
  }

  /// How the values between a track's stops come about, and what is done with them.
  struct Style {
    var spring: Spring?
    /// What the spring was made from, by Apple's names.
    var springSettings: [String: Double] = [:]
    var isAdditive = false
    var isCumulative = false
    /// Whether a flag keeps the shares between off and on. Otherwise any share is on.
    var fadesFlag = false
    var valueFunction: CAValueFunction?
  }

  package let path: PropertyPath
  package let source: Source
  let style: Style

  init(_ path: PropertyPath, source: Source, style: Style = Style()) {
    self.path = path
    self.source = source
    self.style = style
  }

  /// The values that the track passes through. A missing start is the value beneath the track, and a
  /// missing end is the model's, which is how an implicit animation hides an earlier one.
  private func stops(over beneath: Value, model: PropertyValues) -> [Value] {
    switch source {
    case .between(let from, let to, let by):
      func standIn(_ value: Value) -> Value {
        // An additive animation starts or ends at "add nothing".
        let own = style.isAdditive ? value.zero : value
        return style.valueFunction?.arguments(of: own) ?? own
      }
      let start = from ?? by.flatMap { to?.adding($0, times: -1) } ?? standIn(beneath)
      let end = to ?? by.map { start.adding($0) } ?? standIn(path.get(model))
      return [start, end]
    case .keyframes(let keyframes):
      return keyframes.values
    case .path(let route, _):
      return [0, 1].map { .point(route.pose(at: $0).point) }
    }
  }

  package func apply(_ moment: Moment, to values: inout PropertyValues, model: PropertyValues) {
    let beneath = path.get(values)
    let stops = stops(over: beneath, model: model)
    var value: Value
    switch source {
    case .between:
      let travel = style.spring?.travel(after: moment.progress * moment.duration.seconds)
      value = stops[0].blended(to: stops[1], by: travel ?? moment.progress)
    case .path(let route, let turn):
      let pose = route.pose(at: moment.progress)
      value = .point(pose.point)
      if let turn { values[LayerProperties.heading] = pose.direction.angle + turn }
    case .keyframes(let keyframes):
      value = keyframes.value(at: moment.progress)
    }
    if style.isCumulative, moment.cycle > 0, let end = stops.last {
      value = value.adding(end, times: moment.cycle)
    }
    if let function = style.valueFunction { value = function.transform(of: value) }
    if style.fadesFlag, case .numbers(_, .flag) = value {
      values[any: path.property] = value
    } else {
      path.set(&values, style.isAdditive ? beneath.adding(value) : value)
    }
  }

  /// The first two neighbouring paths whose elements do not pair up, listed side by side.
  func undefinedMorph(over values: PropertyValues) -> String? {
    guard case .path = path.property.initialValue else { return nil }
    if case .keyframes(let keyframes) = source, keyframes.isDiscrete { return nil }
    let stops = stops(over: path.get(values), model: values)
    for case (.path(let from?), .path(let to?)) in zip(stops, stops.dropFirst())
    where !from.pairs(with: to) {
      return from.listing(beside: to)
    }
    return nil
  }
}
