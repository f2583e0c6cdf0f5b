/// A value over the frames of a film, as the frames at which it changes. It is nil before the first.
struct Course<Value: Hashable & Sendable>: Hashable, Sendable {
  /// Rising.
  private(set) var frames: [Int] = []
  private(set) var values: [Value?] = []

  init() {}

  /// Fails unless the frames rise, and are as many as the values.
  init?(frames: [Int], values: [Value?]) {
    guard frames.count == values.count, zip(frames, frames.dropFirst()).allSatisfy(<) else {
      return nil
    }
    self.frames = frames
    self.values = values
  }

  subscript(frame: Int) -> Value? {
    var (low, high) = (0, frames.count)
    while low < high {
      let middle = (low + high) / 2
      if frames[middle] <= frame { low = middle + 1 } else { high = middle }
    }
    return low == 0 ? nil : values[low - 1]
  }

  /// Gives it a value from a frame on. Frames must rise.
  mutating func set(_ value: Value?, from frame: Int) {
    guard value != values.last ?? nil else { return }
    frames.append(frame)
    values.append(value)
  }

  /// The course as seen only at the multiples of `stride`.
  func thinned(to stride: Int) -> Course {
    var thinned = Course()
    for frame in frames.map({ $0.roundedUp(toMultipleOf: stride) }) {
      thinned.set(self[frame], from: frame)
    }
    return thinned
  }
}

extension Int {
  func roundedUp(toMultipleOf step: Int) -> Int { (self + step - 1) / step * step }
}
