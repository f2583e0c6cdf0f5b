import OnionskinLayers

extension GoalBurstStyle {
  /// One star flies to the right, and a replicator turns copies of it round the centre.
  func makeStars() -> CALayer {
    let star = CAShapeLayer()
    star.name = "star"
    star.path = starPath(size: starSize)
    star.fillColor = color
    star.position.x = starEndRadius
    star.transform = CATransform3DRotate(
      CATransform3DMakeScale(starEndScale, starEndScale, 1), starSpin, 0, 0, 1)
    let flight = CAAnimationGroup()
    flight.animations = [
      CABasicAnimation.of(
        "position.x", from: starStartRadius, to: starEndRadius, duration: burstDuration),
      CABasicAnimation.of("transform.rotation", from: 0, to: starSpin, duration: burstDuration),
      CABasicAnimation.of("transform.scale", from: 1, to: starEndScale, duration: burstDuration),
    ]
    flight.duration = burstDuration
    flight.timingFunction = CAMediaTimingFunction(name: .easeOut)
    star.add(flight, forKey: "flight")
    let stars = CAReplicatorLayer()
    stars.name = "stars"
    stars.instanceCount = starCount
    stars.sublayers = [star]
    stars.instanceTransform = CATransform3DMakeRotation(
      2 * .pi / CGFloat(max(1, starCount)), 0, 0, 1)
    return stars
  }

  /// A short burst, whose last particle has faded when the flight ends.
  func makeConfetti() -> CALayer {
    let side = starSize / 2
    let shapes = [
      starPath(size: side),
      CGPath(rect: CGRect(center: .zero, width: side / 2, height: side / 4), transform: nil),
    ]
    let images = shapes.map { shape in
      UIGraphicsImageRenderer(size: CGSize(width: side, height: side)).image { renderer in
        renderer.cgContext.translateBy(x: side / 2, y: side / 2)
        UIColor.white.setFill()
        UIBezierPath(cgPath: shape).fill()
      }
    }
    let spray = 0.2 * burstDuration
    let life = 0.8 * burstDuration
    let emitter = CAEmitterLayer()
    emitter.emitterCells = [color, .rgb(255, 149, 0), .rgb(0, 122, 255), .rgb(255, 45, 85)]
      .enumerated().map { index, tint in
        let cell = CAEmitterCell()
        let image = images[min(index, 1)]
        cell.contents = image.cgImage
        cell.contentsScale = image.scale
        cell.color = tint
        cell.birthRate = Float(Double(starCount) / spray)
        cell.lifetime = Float(life)
        cell.velocity = starEndRadius / life
        cell.velocityRange = 0.6 * starEndRadius / life
        cell.emissionRange = .pi
        cell.yAcceleration = 60
        cell.spinRange = 3 * starSpin
        cell.scale = 1.6
        cell.scaleSpeed = -1.6 / life
        return cell
      }
    emitter.name = "confetti"
    emitter.seed = UInt32(truncatingIfNeeded: seed)
    emitter.beginTime = CACurrentMediaTime()
    emitter.birthRate = 0
    emitter.add(CABasicAnimation.of("birthRate", from: 1, to: 1, duration: spray), forKey: "spray")
    return emitter
  }

  /// Five points about the origin, the first one up.
  private func starPath(size: CGFloat) -> CGPath {
    let path = CGMutablePath()
    path.addLines(
      between: (0..<10).map { corner in
        let radius = size / 2 * (corner.isMultiple(of: 2) ? 1 : starInnerRadius)
        return CGPoint(x: 0, y: -radius).applying(
          CGAffineTransform(rotationAngle: CGFloat(corner) * .pi / 5))
      })
    path.closeSubpath()
    return path
  }
}
