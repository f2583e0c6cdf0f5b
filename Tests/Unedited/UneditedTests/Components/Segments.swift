import SwiftUI

/// A row of words, with a patch that glides to the one that is tapped.
struct Segments: View {
  let titles: [String]
  var patchColor = Color.yellow
  var duration = 0.4
  @State private var selection = 0
  @Namespace private var patch

  var body: some View {
    HStack(spacing: 0) {
      ForEach(titles.indices, id: \.self) { index in
        Text(titles[index])
          .font(.footnote)
          .padding(6)
          .matchedGeometryEffect(id: index, in: patch)
          .contentShape(.rect)
          .onTapGesture { withAnimation(.snappy(duration: duration)) { selection = index } }
      }
    }
    .background {
      Capsule().fill(patchColor).matchedGeometryEffect(id: selection, in: patch, isSource: false)
    }
  }
}
