import SwiftUI

final class Download: ObservableObject {
  @Published var progress = 0.1
}

/// A ring that fills, round a number that counts.
struct ProgressDial: View {
  @ObservedObject var download: Download
  var lineWidth: CGFloat = 6
  var startAngle = -90.0
  var animation = Animation.smooth

  var body: some View {
    Circle()
      .trim(to: download.progress)
      .stroke(
        AngularGradient(colors: [.teal, .blue, .purple, .teal], center: .center),
        style: StrokeStyle(lineWidth: lineWidth, lineCap: .round)
      )
      .rotationEffect(.degrees(startAngle))
      .background(Circle().stroke(.quaternary, lineWidth: 6))
      .modifier(Percentage(animatableData: download.progress))
      .padding(5)
      .animation(animation, value: download.progress)
  }
}

private struct Percentage: ViewModifier, Animatable {
  nonisolated var animatableData: Double

  func body(content: Content) -> some View {
    content.overlay {
      Text("\(Int((animatableData * 100).rounded()))%").font(.caption.bold()).monospacedDigit()
        .animation(nil)
    }
  }
}
