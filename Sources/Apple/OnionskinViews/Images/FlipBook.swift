import OnionskinSupport

/// Plays a series of images on a layer, as an animation of its contents.
struct FlipBook {
  private static let key = "contents"
  private static let usualFrameRate = 30.0
  /// Each frame fades into the next over this many seconds. That is too short for any display to
  /// show, but the motion checks then see an animation and not a jump.
  private static let fade = 1.0 / 30_000

  private let duration: TimeInterval
  private let repeatCount: Int
  /// What the frames were made from; nil until they start.
  private var plans: [ImagePicture.Plan?]?
  private var tiledSizes: [CGSize]?

  /// - Parameters:
  ///   - duration: The seconds for all the frames, or 0 for the usual rate.
  ///   - repeatCount: How often they play, or 0 for ever.
  init(duration: TimeInterval, repeatCount: Int) {
    self.duration = duration
    self.repeatCount = repeatCount
  }

  func isPlaying(on layer: CALayer) -> Bool { layer.animation(forKey: Self.key) != nil }

  func hasEnded(on layer: CALayer) -> Bool { plans != nil && !isPlaying(on: layer) }

  func stop(on layer: CALayer) { layer.removeAnimation(forKey: Self.key) }

  /// Starts the frames. If they are playing and have changed, the new ones keep the same beat.
  /// - Parameters:
  ///   - plans: The frames.
  ///   - sizes: The size in points at which each is shown.
  ///   - layer: Where they play.
  mutating func play(_ plans: [ImagePicture.Plan?], sizes: [CGSize], on layer: CALayer) {
    let tiledSizes = plans.contains { $0?.slicing != nil } ? sizes : nil
    guard plans != self.plans || tiledSizes != self.tiledSizes else { return }
    let beginTime = self.plans == nil ? 0 : layer.animation(forKey: Self.key)?.beginTime ?? 0
    self.plans = plans
    self.tiledSizes = tiledSizes
    let frames = zip(plans, sizes).map { Self.frame($0, size: $1, scale: layer.contentsScale) }
    let animation = animation(of: frames)
    animation.beginTime = beginTime
    animation.timingFunction = CAMediaTimingFunction(name: .linear)
    layer.add(animation, forKey: Self.key)
  }

  /// A layer has one scale for all of its frames.
  private static func frame(_ plan: ImagePicture.Plan?, size: CGSize, scale: CGFloat) -> CGImage {
    guard let plan else { return .empty }
    let picture = ImagePicture(plan)
    let bitmap = picture.resized(to: size)
    guard picture.scale != scale else { return bitmap }
    let points = CGRect(
      x: 0, y: 0, width: CGFloat(bitmap.width) / picture.scale,
      height: CGFloat(bitmap.height) / picture.scale)
    let context = CGContext(size: points.size, scale: scale, isOpaque: false, fitsPixels: true)
    context.drawUpright(bitmap, in: points)
    return context.makeImage() ?? .empty
  }

  private func animation(of frames: [CGImage]) -> CAAnimation {
    let period = duration <= 0 ? Double(frames.count) / Self.usualFrameRate : duration
    let loop = Self.cycle(frames, period: period, next: frames[0])
    guard repeatCount > 0 else {
      loop.repeatCount = .infinity
      // It must outlast any time that the view spends off the screen.
      loop.isRemovedOnCompletion = false
      return loop
    }
    let last = Self.cycle(frames, period: period, next: frames[frames.count - 1])
    guard repeatCount > 1 else { return last }
    loop.repeatDuration = period * Double(repeatCount - 1)
    last.beginTime = loop.repeatDuration
    let group = CAAnimationGroup()
    group.animations = [loop, last]
    group.duration = period * Double(repeatCount)
    return group
  }

  /// - Parameter next: What the last frame gives way to.
  private static func cycle(_ frames: [CGImage], period: Double, next: CGImage) -> CAAnimation {
    let share = 1 / Double(frames.count)
    let fadeShare = (fade / period).clamped(0, share / 2)
    let times = frames.indices.flatMap { [Double($0) * share, Double($0 + 1) * share - fadeShare] }
    let animation = CAKeyframeAnimation(keyPath: key)
    animation.values = frames.flatMap { [$0, $0] } + [next]
    animation.keyTimes = (times + [1]).map { NSNumber(value: $0) }
    animation.duration = period
    return animation
  }
}
