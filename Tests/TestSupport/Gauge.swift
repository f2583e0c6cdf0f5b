import OnionskinLayers

/// A layer with a property of its own: it draws a bar that is `level` points wide and 10 high.
package final class Gauge: CALayer {
  package var whileDrawing = {}
  package var drawnLevel: (Gauge) -> CGFloat = \.level

  package var level: CGFloat {
    get { value(forKey: "level") as? CGFloat ?? 0 }
    set { setValue(newValue, forKey: "level") }
  }

  package override init() {
    super.init()
    frame = CGRect(x: 0, y: 0, width: 60, height: 10)
  }

  package required init?(coder: NSCoder) { nil }

  package override class func needsDisplay(forKey key: String) -> Bool {
    key == "level" || key == "borderWidth" || super.needsDisplay(forKey: key)
  }

  package override func draw(in context: CGContext) {
    whileDrawing()
    context.fill(CGRect(x: 0, y: 0, width: drawnLevel(self) + borderWidth, height: 10))
  }
}
