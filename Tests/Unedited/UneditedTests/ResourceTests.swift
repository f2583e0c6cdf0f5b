import TestSupport
import Testing
import UIKit

private final class Landmark {}

/// The manifest declares none of the files in Art.
@MainActor @Suite struct ResourceTests {
  @Test func aCatalogueIsInEachBundleThatItCouldBeIn() {
    for bundle in [.module, .main, Bundle(for: Landmark.self)] {
      #expect(UIImage(named: "dot", in: bundle, with: nil)?.size.width == 4)
      #expect(
        UIColor(named: "ink", in: bundle, compatibleWith: nil)?.cgColor.components == [0, 0, 1, 1])
    }
    #expect(#imageLiteral(resourceName: "dot") == UIImage(named: "dot"))
  }

  @Test func aLooseFileIsInTheAppAndTheFramework() throws {
    let path = try #require(Bundle(for: Landmark.self).path(forResource: "loose@2x", ofType: "png"))
    #expect(
      UIImage(contentsOfFile: path)?.size.width == 2 && UIImage(named: "loose")?.size.width == 2)
    #expect(Bundle(for: NSObject.self).bundlePath == Bundle.main.bundlePath)
  }

  @Test func aBundleInsideTheTargetStaysWhole() throws {
    let url = try #require(
      Bundle(for: Landmark.self).url(forResource: "Pod", withExtension: "bundle"))
    #expect(UIImage(named: "inner", in: Bundle(url: url), with: nil)?.size.width == 4)
    #expect(UIImage(named: "Pod.bundle/inner") != nil && UIImage(named: "inner") == nil)
  }

  @Test func aLooseFileThatThePackageWouldLackIsAFinding() throws {
    let film = try Rehearsal { _ in _ = UIImage(named: "loose", in: .module, with: nil) }
    let message = try #require(try film.findings().first?.message)
    #expect(message.contains("Art/loose@2x.png") && message.contains("`resources`"))
  }

  @Test func numberedImagesMakeAnAnimation() {
    let caps = UIEdgeInsets(top: 1, left: 1, bottom: 1, right: 1)
    let image = UIImage.animatedResizableImageNamed(
      "step", capInsets: caps, resizingMode: .stretch, duration: 2)
    #expect(image?.images?.map(\.size.width) == [4, 8] && image?.duration == 2)
    #expect(image?.images?.last?.capInsets == caps && image?.resizingMode == .stretch)
    #expect(
      UIImage.animatedResizableImageNamed("step", capInsets: caps, duration: 2)?.capInsets == caps)
    #expect(UIImage.animatedImageNamed("dot", duration: 2) == nil)
  }
}
