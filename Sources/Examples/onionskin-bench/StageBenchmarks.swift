import Foundation
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

/// Plays scenes whose cost should follow the number of their layers, and draws three frames of each.
@MainActor func benchmarkStage(count: Int) throws -> [(String, Double)] {
  let shot = try Shot(size: CGSize(width: 100, height: 100), scale: 1, duration: 2, fps: 1)
  func time(_ makeFilm: () throws -> Film) throws -> Double {
    try leastTime(on: CLOCK_PROCESS_CPUTIME_ID, seconds: 1) {
      let film = try makeFilm()
      try film.forEachFrame { _ in }
      if let finding = film.findings().first { throw Problem("\(finding)") }
    }
  }
  let crowd = Crowd(count: count)
  return [
    ("Layers with staggered starts", try time { try Film(shot, setUp: crowd.staggerStarts) }),
    (
      "The same under a motion check",
      try time { try Film(inspecting: shot, cuts: [], setUp: crowd.staggerStarts) }
    ),
    ("Layers that come and go in turn", try time { try Film(shot, setUp: crowd.comeAndGo) }),
    ("Subviews added", try time { try Film(shot) { _ = crowd.addViews(to: $0) } }),
    ("Subviews reordered, animated and removed", try time { try Film(shot, setUp: crowd.shuffle) }),
  ]
}

/// Many small squares, each with an instant of its own in the first second and a half.
@MainActor private struct Crowd {
  let count: Int

  private func frame(of index: Int) -> CGRect {
    CGRect(x: index % 97, y: index % 89, width: 2, height: 2)
  }

  private func start(of index: Int) -> Double { 1.5 * Double(index) / Double(count) }

  private func addFadingLayer(_ index: Int, to stage: Stage, delay: Double) -> CALayer {
    let layer = CALayer()
    layer.frame = frame(of: index)
    layer.backgroundColor = .black
    let fade = CABasicAnimation(keyPath: "opacity")
    fade.fromValue = 0
    fade.duration = 0.31
    fade.beginTime = CACurrentMediaTime() + delay
    fade.fillMode = .backwards
    layer.add(fade, forKey: nil)
    stage.root.addSublayer(layer)
    return layer
  }

  func staggerStarts(on stage: Stage) {
    for index in 0..<count { _ = addFadingLayer(index, to: stage, delay: start(of: index)) }
  }

  func comeAndGo(on stage: Stage) {
    for index in 0..<count {
      stage.at(start(of: index)) {
        CATransaction.begin()
        var layer: CALayer?
        CATransaction.setCompletionBlock { layer?.removeFromSuperlayer() }
        layer = addFadingLayer(index, to: stage, delay: 0)
        CATransaction.commit()
      }
    }
  }

  func addViews(to stage: Stage) -> [UIView] {
    (0..<count).map { index in
      let view = UIView(frame: frame(of: index))
      view.backgroundColor = .black
      stage.view.addSubview(view)
      return view
    }
  }

  func shuffle(on stage: Stage) {
    let views = addViews(to: stage)
    for view in views { stage.view.sendSubviewToBack(view) }
    for view in views { stage.view.insertSubview(view, aboveSubview: views[count / 2]) }
    UIView.animate(withDuration: 1) { for view in views { view.alpha = 0.5 } }
    stage.at(1.5) { for view in views { view.removeFromSuperview() } }
  }
}
