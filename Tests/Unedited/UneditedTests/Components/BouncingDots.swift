import SwiftUI

/// Three dots that rise in turn.
struct BouncingDots: View {
  var spacing: CGFloat = 5
  var lift: CGFloat = 8
  var duration = 0.4
  var stagger = 0.13
  @State private var isUp = false

  var body: some View {
    HStack(spacing: spacing) {
      ForEach(0..<3) { index in
        Circle()
          .fill(isUp ? .orange : .indigo)
          .frame(width: 12)
          .offset(y: isUp ? -lift : lift)
          .animation(
            .easeInOut(duration: duration).repeatForever().delay(stagger * Double(index)),
            value: isUp)
      }
    }
    .onAppear { isUp = true }
  }
}
