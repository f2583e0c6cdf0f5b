import OnionskinCauses
import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import TestSupport

/// Explains one failure from any bytes in place of its golden's description.
enum DescriptionCheck {
  private static let failure = try? Regression(from: film(isNew: false), to: film(isNew: true))
  private static let record = try? film(isNew: true).recorded()().record()
  private static var goldenPath: String { failure?.scratch["Goldens/film.png"] ?? "" }

  /// A golden that has a description.
  static var golden: [UInt8] { (try? File.read(goldenPath)) ?? [] }

  static var seeds: [[UInt8]] { [(try? Appendix.bytes(in: OpenFile(goldenPath))) ?? []] }

  static func run(_ bytes: [UInt8]) throws {
    let description = try FilmDescription(json: bytes)
    guard let record, let comparison = failure?.verdict.comparison else {
      preconditionFailure("The film to explain could not be made.")
    }
    _ = try record.described().causes(
      against: description, of: Footage(file: goldenPath), comparison: comparison
    ) { try $0.drawing() }
  }

  private static func film(isNew: Bool) throws -> Film {
    try Film(Shot(size: CGSize(width: 8, height: 8), scale: 1, duration: 0.3, fps: 10)) { stage in
      let copies = CAReplicatorLayer()
      copies.instanceCount = 2
      let shape = CAShapeLayer()
      shape.path = CGPath(rect: CGRect(x: 0, y: 0, width: isNew ? 3 : 4, height: 4), transform: nil)
      shape.strokeColor = .white
      shape.lineJoin = .round
      shape.shadowOpacity = 0.5
      let turn = CABasicAnimation(keyPath: "transform.rotation")
      turn.toValue = 1
      turn.duration = isNew ? 0.3 : 0.2
      shape.add(turn, forKey: nil)
      let gradient = CAGradientLayer()
      gradient.frame = CGRect(x: 4, y: 4, width: 4, height: 4)
      gradient.colors = [CGColor.black, CGColor.white]
      copies.addSublayer(shape)
      stage.root.sublayers = isNew ? [copies, gradient] : [gradient, copies]
      stage.at(0.15) { gradient.removeFromSuperlayer() }
    }
  }
}
