import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// Members that few components use, and that would spoil a picture if they were ignored.
@MainActor @Suite struct RareMemberTests {
  // MARK: Pictures of views

  @Test(arguments: [false, true])
  func drawHierarchyStretchesWhatIsOnScreenOrWhatIsAboutToBe(afterUpdates: Bool) throws {
    let view = UIView()
    let rehearsal = try Rehearsal { stage in
      addView(rect(40, 40, 10, 10), to: stage, as: view)
    }
    let image = try rehearsal.at(1) {
      view.backgroundColor = .blue
      return drawnImage { _ in
        view.drawHierarchy(in: rect(5, 10, 30, 20), afterScreenUpdates: afterUpdates)
      }
    }
    let color: SIMD4<UInt8> = afterUpdates ? .blue : .red
    #expect(try showing(image).bitmap().box { $0 == color } == rect(5, 10, 30, 20))
  }

  @Test func drawHierarchyDrawsAViewThatIsInNoWindow() throws {
    let view = UIView(frame: rect(7, 7, 20, 20))
    let dot = UIView(frame: rect(10, 0, 10, 10))
    dot.backgroundColor = .green
    view.addSubview(dot)
    let bitmap = try drawn { _ in
      view.drawHierarchy(in: rect(0, 0, 40, 40), afterScreenUpdates: true)
    }
    #expect(bitmap.ink == rect(20, 0, 20, 20))
  }

  @Test func aSymbolTransitionSetsTheImageAndIsAFinding() throws {
    let rehearsal = try Rehearsal { stage in
      let view = addView(rect(0, 0, 10, 10), to: stage, as: UIImageView())
      view.setSymbolImage(UIImage(cgImage: makeImage([[.green]])), contentTransition: .replace)
    }
    #expect(try rehearsal.bitmap()[5, 5] == .green)
    #expect(try rehearsal.findings().map(\.kind) == [.unsupported])
  }

  // MARK: Animation

  /// A fade out is halfway when a fade in replaces it, and that is read halfway too.
  @Test(arguments: [(false, 0.5), (true, 0.75)])
  func anOldStyleBlockCanBeginFromTheCurrentState(fromCurrentState: Bool, alpha: Double) throws {
    let view = UIView()
    func fade(to alpha: CGFloat) {
      UIView.beginAnimations(nil, context: nil)
      UIView.setAnimationDuration(1)
      UIView.setAnimationCurve(.linear)
      UIView.setAnimationBeginsFromCurrentState(fromCurrentState)
      view.alpha = alpha
      UIView.commitAnimations()
    }
    let rehearsal = try Rehearsal { stage in
      addView(rect(0, 0, 10, 10), to: stage, as: view)
      stage.at(1) { fade(to: 0) }
      stage.at(1.5) { fade(to: 1) }
    }
    #expect(largestGap(try rehearsal.shown("opacity", of: view.layer, at: 2), [alpha]) < 1e-6)
  }

  @Test func aCellsRedRangeSpreadsOnlyTheRedOfItsParticles() throws {
    let cell = CAEmitterCell()
    cell.contents = makeImage([[.white]])
    cell.color = CGColor(srgbRed: 0.6, green: 0, blue: 1, alpha: 1)
    cell.redRange = 0.4
    cell.birthRate = 1
    cell.lifetime = 200
    cell.velocity = 1
    let rehearsal = try Rehearsal { stage in
      let emitter = CAEmitterLayer()
      emitter.emitterCells = [cell]
      emitter.emitterPosition = CGPoint(x: 0.5, y: 0.5)
      emitter.beginTime = CACurrentMediaTime()
      stage.root.addSublayer(emitter)
    }
    // One particle lies in each pixel of the top row.
    let bitmap = try rehearsal.bitmap(at: 100)
    let particles = (1..<99).map { bitmap[$0, 0] }
    let reds = particles.map { Double($0.x) / 255 }
    #expect(largestGap([reds.min() ?? .nan, reds.max() ?? .nan], [0.4, 0.8]) < 0.03)
    #expect(particles.allSatisfy { $0.y == 0 && $0.z == 255 })
  }

  // MARK: Layout

  @Test func aRemovedConstraintGivesWayToAWeakerOne() throws {
    let rehearsal = try Rehearsal { stage in
      let view = addView(.zero, to: stage)
      view.translatesAutoresizingMaskIntoConstraints = false
      let firm = view.widthAnchor.constraint(equalToConstant: 30)
      let weak = view.widthAnchor.constraint(equalToConstant: 60)
      weak.priority = .defaultLow
      NSLayoutConstraint.activate([firm, weak, view.heightAnchor.constraint(equalToConstant: 5)])
      stage.at(1) { view.removeConstraint(firm) }
    }
    #expect(try rehearsal.bitmap().ink == rect(0, 0, 30, 5))
    #expect(try rehearsal.bitmap(at: 1).ink == rect(0, 0, 60, 5))
  }

  @Test func constraintsPlaceTheAlignmentRectangleThatASubclassWorksOut() throws {
    final class Shadowed: UIView {
      override func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.insetBy(dx: 4, dy: 2) }
      override func frame(forAlignmentRect rect: CGRect) -> CGRect { rect.insetBy(dx: -4, dy: -2) }
    }
    let rehearsal = try Rehearsal { stage in
      let fixed = addView(rect(10, 10, 20, 20), to: stage, as: Shadowed())
      let follower = addView(.zero, to: stage, as: Shadowed())
      follower.backgroundColor = .red
      follower.translatesAutoresizingMaskIntoConstraints = false
      NSLayoutConstraint.activate([
        follower.leftAnchor.constraint(equalTo: fixed.rightAnchor),
        follower.topAnchor.constraint(equalTo: fixed.bottomAnchor),
        follower.widthAnchor.constraint(equalToConstant: 10),
        follower.heightAnchor.constraint(equalToConstant: 10),
      ])
    }
    // The alignment rectangles touch at (26, 28).
    #expect(try rehearsal.bitmap().ink == rect(22, 26, 18, 14))
  }

  @Test func aVisualFormatAlignsItsViewsOnTheLeft() throws {
    let rehearsal = try Rehearsal { stage in
      let upper = addView(rect(30, 0, 20, 10), to: stage, as: UILabel())
      let lower = addView(.zero, to: stage)
      lower.translatesAutoresizingMaskIntoConstraints = false
      lower.widthAnchor.constraint(equalToConstant: 5).isActive = true
      NSLayoutConstraint.activate(
        NSLayoutConstraint.constraints(
          withVisualFormat: "V:[upper]-4-[lower(6)]", options: .alignAllLeft, metrics: nil,
          views: ["upper": upper, "lower": lower]))
    }
    #expect(try rehearsal.bitmap().ink == rect(30, 14, 5, 6))
  }

  // MARK: Controllers and traits

  @Test func aControllerMakesItsOwnViewAndLaysItOut() throws {
    final class Screen: UIViewController {
      private let dot = UIView()

      override func loadView() {
        view = UIView()
        view.backgroundColor = .blue
        view.addSubview(dot)
      }

      override func viewIsAppearing(_ animated: Bool) { dot.backgroundColor = .green }
      override func viewWillLayoutSubviews() { dot.frame = view.bounds.insetBy(dx: 40, dy: 45) }
    }
    let bitmap = try Rehearsal { $0.window.rootViewController = Screen() }.bitmap()
    #expect(bitmap.box { $0 == .blue } == rect(0, 0, 100, 100))
    #expect(bitmap.box { $0 == .green } == rect(40, 45, 20, 10))
  }

  @Test func aDynamicColourFollowsTheInterfaceLevelAndTheGamut() throws {
    let rehearsal = try Rehearsal { stage in
      let view = addView(rect(0, 0, 10, 10), to: stage)
      view.backgroundColor = UIColor { traits in
        traits.displayGamut == .P3
          ? .blue : (traits.userInterfaceLevel == .elevated ? .green : .red)
      }
      view.traitOverrides.displayGamut = .SRGB
      stage.at(1) { view.traitOverrides.userInterfaceLevel = .elevated }
      stage.at(2) { view.traitOverrides.displayGamut = .P3 }
    }
    #expect(try rehearsal.pixels(x: 5, y: 5, at: 0, 1, 2) == [.red, .green, .blue])
  }

  /// The resolutions are those of Apple's technical specifications.
  @Test(arguments: [
    (Stage.Device.iPhoneSE, 750, 1334), (.iPhone16, 1179, 2556), (.iPhone16Pro, 1206, 2622),
    (.iPhone16ProMax, 1320, 2868),
  ])
  func aDeviceHasItsScreensPixels(device: Stage.Device, width: Int, height: Int) throws {
    let rehearsal = try Rehearsal(
      width: device.size.width, height: device.size.height, scale: device.scale
    ) { $0.apply(.device(device)) }
    let pixels = try rehearsal.at(0) { UIScreen.main.nativeBounds.size }
    #expect(pixels == CGSize(width: width, height: height))
  }
}
