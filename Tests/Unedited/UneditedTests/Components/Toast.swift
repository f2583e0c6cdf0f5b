import SwiftUI

@Observable final class Outbox {
  var message: String?
}

/// A message that slides up, and leaves by itself.
struct Toast: View {
  let outbox: Outbox
  var shadowRadius: CGFloat = 3
  var margin: CGFloat = 10
  var duration = 0.3

  var body: some View {
    ZStack(alignment: .bottom) {
      Color(.secondarySystemBackground)
      if let message = outbox.message {
        Label(message, systemImage: "checkmark.circle.fill")
          .font(.footnote)
          .padding(8)
          .background(.background, in: .capsule)
          .compositingGroup()
          .shadow(radius: shadowRadius, y: 1)
          .padding(.bottom, margin)
          .zIndex(1)
          .transition(.move(edge: .bottom).combined(with: .opacity))
          .task {
            try? await Task.sleep(for: .seconds(0.6))
            outbox.message = nil
          }
      }
    }
    .animation(.snappy(duration: duration), value: outbox.message)
  }
}
