import SwiftUI

/// A card of waves that follows a finger, and springs back.
struct SwipeCard: View {
  var cornerRadius: CGFloat = 8
  var waveOpacity = 0.5
  var degreesToPoint = 0.5
  var duration = 0.4
  @State private var shift = CGSize.zero

  var body: some View {
    TimelineView(.animation) { timeline in
      Canvas { context, size in
        let phase = 4 * timeline.date.timeIntervalSinceReferenceDate.remainder(dividingBy: 60)
        context.fill(wave(in: size, phase: phase), with: .color(.white.opacity(waveOpacity)))
      }
    }
    .background(.linearGradient(colors: [.cyan, .blue], startPoint: .top, endPoint: .bottom))
    .clipShape(.rect(cornerRadius: cornerRadius))
    .frame(width: 40, height: 44)
    .rotationEffect(.degrees(shift.width * degreesToPoint), anchor: .bottom)
    .offset(shift)
    .gesture(
      DragGesture(minimumDistance: 0, coordinateSpace: .global)
        .onChanged { shift = $0.translation }
        .onEnded { _ in withAnimation(.bouncy(duration: duration)) { shift = .zero } })
  }

  /// A parabola stands in for the sine, whose last digit differs from one C library to the next.
  private func wave(in size: CGSize, phase: Double) -> Path {
    Path { path in
      path.move(to: CGPoint(x: 0, y: size.height))
      for x in stride(from: 0, through: size.width, by: 2) {
        let turn = (x / 10 + phase).remainder(dividingBy: 4)
        path.addLine(to: CGPoint(x: x, y: size.height / 2 + 4 * turn * (2 - abs(turn))))
      }
      path.addLine(to: CGPoint(x: size.width, y: size.height))
    }
  }
}
