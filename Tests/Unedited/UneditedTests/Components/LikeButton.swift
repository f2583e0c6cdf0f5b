import SwiftUI

/// A heart that leaps when it is tapped.
struct LikeButton: View {
  private struct Pose {
    var scale = 1.0
    var tilt = Angle.zero
  }

  var likedColor = Color.pink
  var peakScale = 1.5
  var tilt = 20.0
  var sunkScale = 0.7
  @State private var isLiked = false

  var body: some View {
    Button {
      withAnimation(.easeOut(duration: 0.2)) { isLiked.toggle() }
    } label: {
      Image(systemName: "heart.fill")
        .font(.title)
        .foregroundStyle(isLiked ? likedColor : .gray)
        .keyframeAnimator(initialValue: Pose(), trigger: isLiked) { heart, pose in
          heart.scaleEffect(pose.scale).rotationEffect(pose.tilt)
        } keyframes: { _ in
          KeyframeTrack(\.scale) {
            CubicKeyframe(peakScale, duration: 0.2)
            SpringKeyframe(1, spring: .bouncy(duration: 0.3))
          }
          KeyframeTrack(\.tilt) {
            CubicKeyframe(.degrees(-tilt), duration: 0.15)
            CubicKeyframe(.degrees(12), duration: 0.15)
            CubicKeyframe(.zero, duration: 0.2)
          }
        }
    }
    .buttonStyle(SinkingStyle(scale: sunkScale))
    .accessibilityLabel("Like")
  }
}

private struct SinkingStyle: ButtonStyle {
  let scale: Double

  func makeBody(configuration: Configuration) -> some View {
    configuration.label
      .scaleEffect(configuration.isPressed ? scale : 1)
      .animation(.easeOut(duration: 0.1), value: configuration.isPressed)
  }
}
